"""Exact match, for `evaluate.load("metrics/exact_match")`."""

# Not imported by name: the loader takes the first metric class that it finds here.
import ektvqa.metrics.module


class ExactMatch(ektvqa.metrics.module.AnswerMetric):
    score_name = "exact_match"
