"""Spreadsheets, one character to a row: CSV and TSV, xlsx and ods, and the export."""
