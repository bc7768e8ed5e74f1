"""The health record: its storage, biomarkers, units and medications."""
