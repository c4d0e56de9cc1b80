"""The figures as plain data. Every output is made from them alone."""
