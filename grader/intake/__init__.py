"""What staff and students hand over: submissions, LMS downloads, rosters and grade sheets."""
