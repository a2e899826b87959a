"""What an LMS hands over: a class's download, its roster and its grade sheet."""
