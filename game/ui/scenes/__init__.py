"""The screens and dialogs that every mode shares."""
