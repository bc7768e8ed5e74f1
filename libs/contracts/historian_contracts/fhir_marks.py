"""How this product's FHIR export marks what only this product reads."""

# A tag's system. The bundle has the code `export`.
TAGS = "urn:health-historian:tags"
# The code of a resource whose facts are in another resource's extension.
PART = "part"
# Extensions whose string is an event, or the profile, as the JSON export writes it.
EVENT = "urn:health-historian:event"
PROFILE = "urn:health-historian:profile"
