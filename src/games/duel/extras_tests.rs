//! Each of the extras, with scripted dice and exact events.
