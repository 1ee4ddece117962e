"""What a character is: models, rules and the file format. No Qt, no ReportLab."""
