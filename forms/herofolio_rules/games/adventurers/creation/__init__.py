"""Making and advancing a character in Adventurers!"""
