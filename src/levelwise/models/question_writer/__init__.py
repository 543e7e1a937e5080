"""The quick question writer's engine."""
