"""Chromium as the tests and benchmarks start it."""

import psutil


def test_our_disabled_features_include_the_list_of_playwrights_that_they_replace(chromium):
    processes = chromium.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    (browser,) = [process["id"] for process in processes if process["type"] == "browser"]
    words = " ".join(psutil.Process(browser).cmdline()).split()
    *_, theirs, ours = [
        set(word.partition("=")[2].split(","))
        for word in words
        if word.startswith("--disable-features=")
    ]
    assert theirs < ours
