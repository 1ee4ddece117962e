"""Laying a sheet's nodes out as blocks, which are measured, split into pages and drawn."""
