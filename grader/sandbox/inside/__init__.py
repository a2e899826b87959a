"""Everything that runs beside student code. The grader believes nothing that comes from here."""
