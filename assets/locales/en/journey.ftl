journey = Journey
