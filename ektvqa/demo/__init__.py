"""The web page of `ektvqa demo`. Only `page` needs Gradio."""
