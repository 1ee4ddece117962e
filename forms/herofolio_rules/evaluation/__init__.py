"""What the rules say of a character: values, budgets, problems and their fixes."""
