"""Characters on paper: record sheets as PDFs and as printable pages."""
