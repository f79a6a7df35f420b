"""ANLS, for `evaluate.load("metrics/anls")`."""

# Not imported by name: the loader takes the first metric class that it finds here.
import ektvqa.metrics.module


class Anls(ektvqa.metrics.module.AnswerMetric):
    score_name = "anls"
