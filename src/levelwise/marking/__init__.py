"""Typed answers marked right, wrong or unsure, by rules that the pupils' page follows too."""
