"""Making up a character for Adventurers!"""
