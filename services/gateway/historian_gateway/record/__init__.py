"""The profile, events, biomarkers and export."""
