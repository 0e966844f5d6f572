"""What a model can learn of the labs that it serves, once its encoder is trained."""
