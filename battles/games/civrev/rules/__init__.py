"""The compiled rules: strengths, one duel, and stack against stack."""
