"""As much of the Hugging Face Hub's protocol as pushing and loading need, on loopback."""

import base64
import hashlib
import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

API = re.compile(r"/api/(models|datasets)/([^/]+/[^/]+)(?:/(\w[\w-]*)/[^/]+(?:/(.*))?)?")
FILE = re.compile(r"/(datasets/)?([^/]+/[^/]+)/resolve/[^/]+/(.+)")


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def reply(self, content, status=200, **headers):
        body = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in {"Content_Length": len(body), **headers}.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def handle_any(self):
        path, hub = unquote(urlsplit(self.path).path), self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if path == "/api/repos/create":
            asked = json.loads(body)
            name, is_data = (
                f"{asked['organization']}/{asked['name']}",
                asked.get("type") == "dataset",
            )
            hub.repos.setdefault(("datasets" if is_data else "models", name), {})
            return self.reply({"url": f"{hub.url}/{'datasets/' * is_data}{name}"})
        if path == "/api/validate-yaml":
            return self.reply({})
        if path.endswith("/objects/batch"):
            objects = [
                {**item, "actions": {"upload": {"href": f"{hub.url}/large/{item['oid']}"}}}
                for item in json.loads(body)["objects"]
            ]
            return self.reply({"objects": objects})
        if path.startswith("/large/"):
            hub.large[path.removeprefix("/large/")] = body
            return self.reply({})
        if match := API.fullmatch(path):
            kind, name, action, rest = match.groups()
        elif match := FILE.fullmatch(path):
            kind, name, action, rest = (
                "datasets" if match[1] else "models",
                match[2],
                "file",
                match[3],
            )
        if not match or (kind, name) not in hub.repos:
            return self.reply({}, 404, X_Error_Code="RepoNotFound")
        files = hub.repos[kind, name]
        return getattr(self, f"on_{action or 'revision'}".replace("-", "_"))(
            name, files, rest, body
        )

    do_GET = do_HEAD = do_POST = do_PUT = handle_any

    def on_revision(self, name, files, *_):
        self.reply(
            {"id": name, "sha": commit_of(files), "siblings": [{"rfilename": f} for f in files]}
        )

    def on_tree(self, name, files, folder, _):
        prefix = f"{folder}/" if folder else ""
        inside = [path for path in files if path.startswith(prefix)]
        if not inside and folder:
            return self.reply({}, 404, X_Error_Code="EntryNotFound")
        deep = {path for path in inside if "/" in path.removeprefix(prefix)}
        entries = [
            {"type": "directory", "path": p, "oid": "0"}
            for p in {p.rpartition("/")[0] for p in deep}
        ]
        shown = inside if "recursive=true" in self.path.lower() else set(inside) - deep
        entries += [
            {"type": "file", "path": p, "oid": tag_of(files[p]), "size": len(files[p])}
            for p in shown
        ]
        return self.reply(entries)

    def on_preupload(self, name, files, _, body):
        asked = [file["path"] for file in json.loads(body)["files"]]
        large = (".parquet", ".safetensors", ".sqlite")
        modes = {path: "lfs" if path.endswith(large) else "regular" for path in asked}
        self.reply(
            {
                "files": [
                    {"path": p, "uploadMode": m, "shouldIgnore": False} for p, m in modes.items()
                ]
            }
        )

    def on_commit(self, name, files, _, body):
        for line in map(json.loads, body.splitlines()):
            value = line["value"]
            if line["key"] == "file":
                files[value["path"]] = base64.b64decode(value["content"])
            elif line["key"] == "lfsFile":
                files[value["path"]] = self.server.large[value["oid"]]
        commit = commit_of(files)
        self.reply({"commitOid": commit, "commitUrl": f"{self.server.url}/{name}/commit/{commit}"})

    def on_file(self, name, files, path, _):
        if path not in files:
            return self.reply({}, 404, X_Error_Code="EntryNotFound", X_Repo_Commit=commit_of(files))
        content, headers = (
            files[path],
            {"ETag": f'"{tag_of(files[path])}"', "X_Repo_Commit": commit_of(files)},
        )
        if span := re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", "")):
            return self.reply(
                content[int(span[1]) : int(span[2] or len(content)) + 1], 206, **headers
            )
        return self.reply(content, **headers)


def tag_of(content):
    return hashlib.sha1(content).hexdigest()


def commit_of(files):
    return tag_of(repr(sorted((path, len(content)) for path, content in files.items())).encode())


@contextmanager
def running_hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.repos, server.large = {}, {}
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
