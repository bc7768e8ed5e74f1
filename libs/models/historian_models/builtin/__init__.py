"""The provider that needs no key: it reads questions by rules and answers from the health tools."""
