"""Reads a lab report, as a PDF or a picture, from where its words stand on the page."""
