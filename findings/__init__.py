"""The claims of docs/findings.md, and the command that makes their figures again."""
