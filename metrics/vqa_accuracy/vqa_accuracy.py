"""VQA accuracy, for `evaluate.load("metrics/vqa_accuracy")`."""

# Not imported by name: the loader takes the first metric class that it finds here.
import ektvqa.metrics.module


class VqaAccuracy(ektvqa.metrics.module.AnswerMetric):
    score_name = "vqa_accuracy"
