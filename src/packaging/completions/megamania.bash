# bash completion for megamania(6)
_megamania() {
    local modes='classic overdrive mothership invaders wasteland reef'
    local options='--difficulty --players --ship --heat --rules
        --level --seed --daily --demo --color --glyphs --fps --max-kbps --sound
        --record --replay --cast --size --verify --race --challenge --share --speed
        --host --join --watch --lobby --via --serve
        --config --print-config --scores --json --kiosk --max-players --admin --headless --help --version'
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} mode='' words word

    # bash splits --color=mono into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ " $modes " == *" $word "* ]] && mode=$word
    done

    # Every word after --verify is a file.
    [[ $current != -* && " ${COMP_WORDS[*]:1:COMP_CWORD-1} " == *" --verify "* ]] && previous=--verify

    COMPREPLY=()
    case $previous in
    --difficulty)
        words='easy normal hard'
        [[ -z $mode || $mode == mothership || $mode == overdrive ]] && words+=' survival'
        ;;
    --players) words='1 2' ;;
    --ship) words='comet lance moth shepherd tortoise' ;;
    --heat) words='0 1 2 3 4 5 6 7 8 9 10' ;;
    --color) words='auto 24bit 256 16 8 mono' ;;
    --glyphs) words='auto blocks ascii octants pixels' ;;
    --admin) words='who visitors rows rename block unblock remove ban unban forget' ;;
    --sound) words='auto on off' ;;
    --via | --rules | --level | --seed | --fps | --max-kbps | --max-players) return ;;
    --speed) words='50 60 70 80 90 100' ;;
    --challenge) return ;;
    --size) words='80x24 120x40 200x50' ;;
    --config | --lobby | --record | --replay | --cast | --verify | --race | --share)
        compopt -o default 2>/dev/null
        return
        ;;
    *) if [[ -n $mode || $current == -* ]]; then words=$options; else words=$modes; fi ;;
    esac
    for word in $words; do
        [[ $word == "$current"* ]] && COMPREPLY+=("$word")
    done
    return 0
}
complete -F _megamania megamania
