"""What a sheet is made of, as plain data. Each writer turns these nodes into its own output.

Heights, gaps and widths are in points. They guide a writer of pages, and others ignore them.
"""
