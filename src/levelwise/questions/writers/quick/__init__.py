"""The quick writer: answers picked by rule, and questions by the tuned DLPH-GDC writer."""
