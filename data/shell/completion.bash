# shellcheck shell=bash
# Completion for coregauge, coregauge-cli and coregauge-mars. It asks the program's --help.

# _coregauge_offer WORDS PREFIX
_coregauge_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
}

# Bash itself completes file names, and quotes them.
_coregauge_offer_files() {
    compopt -o default 2>/dev/null
    COMPREPLY=()
}

# _coregauge_commands HELP
_coregauge_commands() {
    sed -nE 's/^  ([a-z][a-z-]*) +[A-Z].*/\1/p' <<<"$1"
}

# _coregauge_options HELP: the long name, where an option has two.
_coregauge_options() {
    sed -nE 's/^  (-., )?(-[^ =]+|-=).*/\2/p' <<<"$1"
}

# _coregauge_value HELP OPTION PREFIX: fails if the option takes no value.
_coregauge_value() {
    local line kind
    [[ $2 =~ ^-[-[:alnum:]@=]+$ ]] || return
    line=$(grep -m 1 -E -- "^  (-., )?$2[= ][A-Z]" <<<"$1") || return
    kind=${line#*"$2"?}
    if [[ $2 == --hill ]]; then
        line=${line#*: }
        line=${line/ or / }
        _coregauge_offer "${line//,/}" "$3"
    elif [[ $kind =~ ^(FILE|PATH|FOLDER|DIR) ]]; then
        _coregauge_offer_files
    fi
}

_coregauge() {
    local command=("${COMP_WORDS[0]/#\~\//$HOME/}") help commands i
    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]}
    COMPREPLY=()

    # Only a word that --help lists as a command is ever passed to the program.
    for ((i = 1; ; i++)); do
        help=$(LC_ALL=C.UTF-8 LANGUAGE='' "${command[@]}" --help 2>/dev/null)
        commands=$(_coregauge_commands "$help")
        if ((i == COMP_CWORD)) || ! grep -qxF -- "${COMP_WORDS[i]:- }" <<<"$commands"; then
            break
        fi
        command+=("${COMP_WORDS[i]}")
    done

    # Bash splits --hill=94 into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    if _coregauge_value "$help" "$option" "$word"; then
        return
    elif [[ $word == -* ]]; then
        _coregauge_offer "$({ _coregauge_options "$help" && echo --help; } | sort -u)" "$word"
    elif [[ -n $commands ]] && ((i == COMP_CWORD)); then
        _coregauge_offer "$commands" "$word"
    else
        _coregauge_offer_files
    fi
}

complete -F _coregauge coregauge coregauge-cli coregauge-mars
