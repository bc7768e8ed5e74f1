"""The record as a FHIR R4 bundle."""
