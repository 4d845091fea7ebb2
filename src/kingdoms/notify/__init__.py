"""Turn reminders, posted to Discord from the outbox."""
