"""Five-minute lessons for newcomers. The engine marks every possible answer beforehand."""
