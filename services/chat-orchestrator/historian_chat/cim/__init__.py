"""CIM, the context injection module: what a model is told in each phase, within its budgets."""
