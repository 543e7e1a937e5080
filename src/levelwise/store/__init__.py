"""What a teacher keeps between lessons: classes and worksheets, as files."""
