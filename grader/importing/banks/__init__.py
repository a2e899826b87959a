"""Question banks from Moodle and Canvas, made into quiz files. `bank.import_bank` is the way in."""
