"""The event file: its schema, migrations, journal and backups."""
