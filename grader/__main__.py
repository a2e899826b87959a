"""`python -m grader`, which is the `grade` command."""

from grader.cli.main import main

if __name__ == "__main__":
    main()
