# shellcheck shell=bash
# Completes verbs, options and identifiers. It asks the program, so it is never out of date.

# The first words of the indented lines under a heading of the help text.
_dtypemap_section() {
    local heading=$1
    shift
    "$program" "$@" --help 2>/dev/null | sed -n "/^$heading:/,/^\$/s/^  \(-., \)\{0,1\}\([^ ]*\).*/\2/p"
}

_dtypemap_list() { "$program" list -q "${tables[@]}" "$@" 2>/dev/null; }

# The candidates for an identifier that starts with $1.
_dtypemap_identifiers() {
    local name
    if [[ $1 == encoding:* ]]; then
        _dtypemap_list --encodings | sed 's/^/encoding:/'
    elif [[ $1 == *:* ]]; then
        _dtypemap_list "${1%%:*}" | while IFS= read -r name; do
            [[ $name == *[#*] ]] || printf '%s\n' "${1%%:*}:$name"
        done
    else
        _dtypemap_list | sed 's/$/:/'
        _dtypemap_list --types
    fi
}

# The candidates for the word $3 of the verb $1, after the word $2. Fails where a file is wanted.
_dtypemap_candidates() {
    local verb=$1 previous=$2 word=$3 kind
    kind=$("$program" "$verb" --help 2>/dev/null | sed -n "s/^  --${previous#--} \([^ ][^ ]*\).*/\1/p")
    [[ $previous == --* ]] || kind=
    case $kind:$word in
    SYSTEM*) _dtypemap_list ;;
    ID:*) _dtypemap_identifiers "$word" ;;
    *ENCODING:*) _dtypemap_list --encodings ;;
    TAG:* | TYPE:* | TYPE=TYPE:*) _dtypemap_list --types ;;
    V,...:*) printf '%s\n' "${word%"${word##*,}"}"{repack,storage,widen} ;;
    WHEN:*) printf '%s\n' auto always never ;;
    FILE:*) return 1 ;;
    :-*) _dtypemap_section Options "$verb" ;;
    :*)
        case $("$program" "$verb" --help 2>/dev/null | head -n 1) in
        *"$verb ID"*) _dtypemap_identifiers "$word" ;;
        *"$verb [SYSTEM]"*) _dtypemap_list ;;
        *) return 1 ;;
        esac
        ;;
    esac
}

_dtypemap() {
    # Bash breaks words at : and @, so split the line afresh.
    local program=$1 line=${COMP_LINE:0:COMP_POINT} words tables=() candidates candidate i
    read -ra words <<<"$line"
    [[ $line != *' ' ]] || words+=('')
    local word=${words[${#words[@]} - 1]} previous=${words[${#words[@]} - 2]}
    for ((i = 2; i < ${#words[@]} - 2; i++)); do
        [[ ${words[i]} != --table ]] || tables+=(--table "${words[i + 1]}")
    done
    COMPREPLY=()
    if ((${#words[@]} == 2)); then
        candidates=$(_dtypemap_section Verbs && printf '%s\n' --help --version)
    elif ! candidates=$(_dtypemap_candidates "${words[1]}" "$previous" "$word"); then
        compopt -o default 2>/dev/null
        return
    fi
    # Bash replaces only what follows its last break, which it passes as $2.
    while IFS= read -r candidate; do
        [[ -z $candidate || $candidate != "$word"* ]] || COMPREPLY+=("${candidate:${#word}-${#2}}")
    done <<<"$candidates"
    [[ ${COMPREPLY[0]-} != *: ]] || compopt -o nospace 2>/dev/null
}

complete -F _dtypemap dtypemap
