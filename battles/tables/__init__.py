"""The unit tables as an admin has left them: reading, editing, import and export."""
