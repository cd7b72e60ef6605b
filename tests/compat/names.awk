# The names in replies of --headless: each mode's fields, events, kinds and their fields, with types or words.
BEGIN { RS = "{" }

function value_of(key, text) {
    return match(text, "\"" key "\":\"[a-z0-9_]*") ? substr(text, RSTART + length(key) + 4, RLENGTH - length(key) - 4) : ""
}

function print_members(owner, text,    member, key, value) {
    while (match(text, /"[^"]*":("[^"]*"|[a-z]+|0|\[|$)/)) {
        member = substr(text, RSTART + 1, RLENGTH - 1)
        text = substr(text, RSTART + RLENGTH)
        key = substr(member, 1, index(member, "\":") - 1)
        value = substr(member, length(key) + 3)
        value = value == "0" ? "number" : value == "[" ? "list" : value == "" ? "object" : value
        value = value == "true" || value == "false" ? "flag" : key == "seed" ? "string" : value
        print "headless", mode, owner, key, value
    }
}

{
    gsub(/:-?[0-9]+/, ":0")
    if ($0 ~ /^"tick"/)
        mode = value_of("mode", $0)
    owner = opener == "" ? "reply" : opener
    if ($0 ~ /^"id"/)
        owner = "entity " value_of("kind", $0)
    if (!seen[mode, owner, $0]++) {
        # What follows a closing brace belongs to the reply again.
        end = index($0, "}")
        print_members(owner, end ? substr($0, 1, end - 1) : $0)
        print_members("reply", end ? substr($0, end) : "")
    }
    opener = $0 ~ /"events":$/ ? "event" : $0 ~ /"legend":$/ ? "legend" : ""
}
