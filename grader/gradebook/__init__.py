"""The term's record, and all the SQL: who handed in what and when, the results, and staff's decisions."""
