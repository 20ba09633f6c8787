# Model-written and model-labelled practice data.
language: en
nlu:
- intent: play_song
  samples: 30
  templates: |
    - [please|can you] (play|put on) {song} by {singer}
    - {singer} {song}
    - {song} {singer} (please|nice and loud|go)
    - i've had {song} stuck in my head all day let's hear it
    - (gimme|hit me with) that {singer} (song|track) {song}
    - {song} the {singer} one not the other one
    - play the {work_kind} {song} (on|from|using) {app}
    - i wanna hear {singer} (sing|singing|do) {song}
    - stick {song} on in the {room} (would you|will you|for me)
    - play {song:rejected} no wait {song}
    - could we have {song} off {album} (now|please)
    - {song} is what i need right now
    - open {app} and (blast|start|spin) {song}
    - there's a {era} tune called {song} can you play it
    - play {song} {singer} featuring {singer:guest}
    - how about {song} while i (do the dishes|get ready|drive)
    - just play whatever song you think i'd like
- intent: play_singer
  samples: 30
  templates: |
    - (play|put on) [some|a bit of] {singer}
    - {singer} (music|songs|greatest hits) [please]
    - i'm in the mood for {singer} (honestly|i think|if you've got any)
    - anything by {singer} will do
    - let's have some {mood} {singer} (songs|stuff|tracks)
    - {era} {singer} only none of the new stuff
    - my {relative} loves {singer} so put some on
    - throw on {singer} {app}
    - can i get the {ranking} {singer} {work_kind} playing
    - (either|maybe) {singer} or {singer} i don't mind which
    - fill the {room} with {singer} for {duration}
    - been ages since i heard {singer} go on then
    - play me something {singer} (recorded|wrote|made) in {era}
    - {singer} on {app} (thanks|cheers|right now)
    - uh that {nationality} singer {singer} play some of that
    - put my favourite band on
- intent: play_album
  samples: 30
  templates: |
    - play [the album] {album} by {singer}
    - {singer} {album} (full album|whole thing|front to back)
    - i'd like to hear {album} from start to finish
    - put on {singer}'s {ordinal} (album|record)
    - {album} the deluxe edition please
    - start {album} (at|from) track {number}
    - can you spin the {work_kind} {album} in the {room}
    - let's do {album} side two
    - the {singer} record from {era} play that
    - (stream|load up) {album} {app}
    - everybody keeps going on about {album} so let me hear it
    - play the {ordinal} track (on|off) {album}
    - {album} in order no shuffling
    - give {album} a spin it's by {singer}
    - i want the album that has {song} on it played right through
    - play the rest of this album
- intent: play_music_style
  samples: 30
  templates: |
    - play [me] some {mood} {music_genre}
    - {era} {music_genre} [please|hits]
    - something {mood} i've had a long day
    - i feel like {nationality} {music_genre} (for a change|while i cook)
    - got any {mood} {instrument} music you could put on
    - {music_genre} but nothing too {mood:rejected}
    - we've got people over put {music_genre} on low in the {room}
    - let's hear songs in {language} from {era}
    - {mood} {era} {music_genre} {work_kind} go
    - can i have {duration} of {music_genre} to study to
    - (find and play|fire up) {festival} music on {app}
    - enough {music_genre:rejected} switch to {music_genre}
    - solo {instrument} would be lovely
    - play the {ranking} {music_genre} you have
    - it's too quiet in here some music please
    - {music_genre} with lots of {instrument} that's what i want on
- intent: play_playlist
  samples: 30
  templates: |
    - (play|start) my {playlist} playlist
    - {playlist} on {app} [please]
    - put on the (list|mix) (called|named) {playlist}
    - heading out for a run kick off {playlist}
    - playlist {playlist}
    - can we listen to {first_name}'s {playlist} (mix|playlist)
    - go into {app} find {playlist} and hit play
    - my {playlist} one in the {room} thanks
    - time for {playlist} i reckon
    - run {playlist} from the top
    - i made a playlist {date} play that
    - play {app} {playlist} starting with {song}
    - switch over to {playlist} this is boring
    - let me hear what's in {playlist}
    - {playlist} should get everyone going put it on
    - play my liked songs
- intent: play_song_version
  samples: 30
  templates: |
    - play the (live|acoustic|unplugged) version of {song}
    - {song} but the {singer} cover
    - is there a {instrument} version of {song} play it if so
    - i want {singer} covering {singer:original}'s {song}
    - {song} live (at|from) {landmark}
    - put on the {music_genre} remix of {song}
    - no the original {song} from {era}
    - {song} {language} version please
    - {singer} {song} radio edit there's kids in the car
    - let's hear {song} the way {singer} did it in {city}
    - {song} (instrumental|extended mix|remastered)
    - the duet of {song} with {singer} and {singer:guest}
    - can you play a more {mood} take on {song}
    - swap this for the studio recording
    - that {song} performance from {event} play that one
    - play {singer} doing {song} on {show}
- intent: play_soundtrack
  samples: 30
  templates: |
    - play the {film} soundtrack
    - {series} theme (tune|song) [please]
    - put on that song from {cartoon}
    - i want the music from the end of {film}
    - {game} (ost|background music) on {app}
    - can i hear {song} from the movie {film}
    - the one {singer} did for {film} play it
    - the kids want the {cartoon} songs again
    - let's have the score to {film} while i work
    - play whatever {actor} sings in {film}
    - opening credits music {series} season {number}
    - some {mood} {genre} film scores please
    - you know the {instrument} bit in {film} put that on
    - {show} intro music go
    - stream the original cast recording of {film} in the {room}
    - play the soundtrack of what we just watched
- intent: play_similar_music
  samples: 30
  templates: |
    - play (something|stuff) like {singer}
    - more songs (like|similar to) {song} [please]
    - start a mix based on {song} by {singer}
    - {singer} type music but more {mood}
    - i loved {album} play me things in that vein
    - keep this vibe going
    - put on bands that sound like {singer} or {singer}
    - {song} and that sort of thing
    - give me a {nationality} version of {singer} to listen to
    - spin whatever {singer} fans are into
    - same feel as my {playlist} playlist only new songs
    - let {app} pick tracks around {song}
    - more of this please
    - i'm sick of {singer} play someone similar
    - think {singer} meets {music_genre} and play that
    - anything along the lines of {singer} {album} put it on
- intent: queue_song
  samples: 30
  templates: |
    - (queue|queue up|line up) {song} [by {singer}]
    - play {song} (next|after this)
    - when this finishes i want {singer} {song}
    - {song} next please
    - add {album} to the (queue|end of the queue)
    - don't stop this but put {song} on afterwards
    - after {song:current} do {song}
    - {first_name} wants {song} so stick it in the queue
    - can you tack {number} {singer} songs on the end
    - bump {song} to the front of the line
    - up next {singer}
    - follow this with something {mood} by {singer}
    - queue {song} then {song}
    - let this one play out and go into {playlist}
    - slip {song} in before the {singer:current} track
    - put that in the queue
- intent: shuffle_music
  samples: 30
  templates: |
    - shuffle {singer}
    - {playlist} on shuffle [please]
    - play {album} in (random|any) order
    - mix up all my {music_genre} songs
    - can you shuffle my {playlist} playlist on {app}
    - i know the order of {album} by heart so jumble it
    - random {singer} tracks go
    - turn shuffle on
    - shuffle play {era} {music_genre} in the {room}
    - {singer} and {singer} shuffled together
    - scramble {playlist} a bit it always starts with {song}
    - put everything i own on random
    - i'd like {singer} {album} shuffled
    - do a random run through {playlist} for {duration}
    - (randomise|randomize) the {mood} songs i've saved
    - hit shuffle on {album} will you
- intent: loop_song
  samples: 30
  templates: |
    - (loop|repeat) {song}
    - {song} on repeat [please]
    - play {song} {number} times in a row
    - keep {album} going round and round until {time}
    - the baby only sleeps to {song} so loop it for {duration}
    - put {singer} {song} on a loop
    - again again
    - can {playlist} start over when it ends
    - i want {song} over and over
    - repeat the chorus of {song} i'm learning it on {instrument}
    - just this one track on repeat
    - {song} by {singer} nonstop
    - turn repeat on for {album}
    - every time {song} finishes play it again
    - loop that {singer} {work_kind} would you
    - one more time for {song} and keep it looping
- intent: skip_track
  samples: 30
  templates: |
    - skip (this|it|this one)
    - ugh not {singer} next
    - skip {song} [please]
    - jump ahead {number} (songs|tracks)
    - i'm not feeling {song} move on
    - next (song|track) this is too {mood}
    - can you get past the {singer} one
    - {song} again really skip it
    - go to the next thing on {playlist}
    - skip the {ordinal} track of {album}
    - no {music_genre} right now next one
    - my {relative} can't stand {song} quick skip
    - hop over this {work_kind}
    - pass on {singer} {song} what's after it
    - hit next on {app}
    - we just heard {song} go forward one
- intent: pause_playback
  samples: 30
  templates: |
    - pause {film} [a sec|for a minute]
    - hold on someone's at the door
    - can you freeze {series} while i get some {drink}
    - pause {app} in the {room}
    - put {programme} on hold my {relative} is calling
    - {book} pause
    - stop {cartoon} for {duration} dinner's ready
    - wait wait pause it
    - hang on halt the {work_kind} right there
    - i need the loo pause {show}
    - hit pause on {singer} i can't hear myself think
    - {first_name} is missing it pause {film} till they're back
    - hold {song} there a moment
    - pause the {sport} please
    - give {series} a quick pause but keep my place
    - mind pausing {album} for me
- intent: resume_playback
  samples: 30
  templates: |
    - (resume|continue) {series}
    - carry on with {book} [where i left off]
    - ok i'm back unpause
    - pick {film} up from where we stopped {date}
    - {programme} keep going
    - i fell asleep during {series} go back to it
    - can we finish {film} in the {room}
    - continue watching {show} {app}
    - let's get back to {author}'s {book}
    - i was halfway through {programme} in the car play the rest
    - unpause {app}
    - {first_name} is here now so {film} can carry on
    - more {cartoon} from the bit we got to
    - resume the {work_kind} i had on {date}
    - right where were we with {book} go on
    - start {album} up again from the same spot
- intent: seek_playback
  samples: 30
  templates: |
    - (skip|jump|go) (forward|ahead) {duration}
    - rewind {film} {duration}
    - what did he say go back a bit
    - take me to {duration} into {programme}
    - fast forward {series} past the intro
    - go to the part in {film} where {actor} shows up
    - {book} jump to the last chapter
    - back up {duration} i missed the {team} goal
    - start {song} over from the beginning
    - wind {show} on to the {singer} bit
    - can you scrub to the last {duration} of {film}
    - skip the recap
    - move {percent} of the way through {book}
    - {duration} back please
    - get to the {instrument} solo in {song}
    - i've seen this much of {series} zip on {duration}
- intent: add_to_playlist
  samples: 30
  templates: |
    - add {song} to [my] {playlist} [playlist]
    - put {singer} {song} (in|on|into) {playlist}
    - {playlist} needs more {singer} add some
    - this {work_kind} belongs in {playlist}
    - can you (chuck|drop|stick) {album} onto my {playlist} list
    - {song} goes in {playlist} thanks
    - to {playlist} add {song} by {singer}
    - i'd like {singer} included in the playlist called {playlist}
    - copy {song} from {playlist:source} over to {playlist}
    - save the {work_kind} {song} under {playlist} on {app}
    - update {first_name}'s {playlist} with {album}
    - why isn't {song} in {playlist} yet put it there
    - add this to {playlist:rejected} sorry i mean {playlist}
    - pop {song} and {song} at the top of {playlist}
    - my {playlist} mix could use this {music_genre} track
    - add it to my playlist
- intent: remove_from_playlist
  samples: 30
  templates: |
    - (remove|delete|drop) {song} from {playlist}
    - take {singer} (off|out of) my {playlist} playlist
    - {song} doesn't belong in {playlist}
    - who put {singer} in {playlist} get rid of it
    - {playlist} lose the {ordinal} song
    - can you clear all the {music_genre} out of {playlist}
    - i don't want {album} on {playlist} any more
    - kick this {work_kind} off {playlist}
    - from {playlist} cut {singer} {song}
    - {song} is in there twice delete one
    - strip anything {mood} from my {app} list {playlist}
    - the song i added to {playlist} {date} take it back out
    - pull {song} by {singer} from the list
    - {playlist} would be better without {song}
    - remove this from the playlist
    - weed the {festival} songs out of {playlist} please
- intent: create_playlist
  samples: 30
  templates: |
    - (make|create) a [new] playlist (called|named) {playlist}
    - new playlist {playlist}
    - build me a {mood} {music_genre} mix and call it {playlist}
    - i need a playlist for {festival} can you set one up
    - start a list on {app} with {song} as the first track
    - put together {duration} of {singer} and {singer} as a playlist
    - {playlist} that's the name make it an empty playlist
    - turn the current queue into a playlist
    - can you make my {relative} a mixtape of {era} {music_genre}
    - set up {playlist} as a shared playlist with {first_name}
    - compile the {ranking} {singer} songs into one list
    - i want a fresh one titled {playlist} with {number} songs in
    - save what we heard {date} as new playlist {playlist}
    - {app} create playlist {playlist} please
    - whip up a playlist for the drive to {city}
    - let's begin a {language} playlist name it {playlist} for now
- intent: delete_playlist
  samples: 30
  templates: |
    - delete (my|the) {playlist} playlist
    - get rid of {playlist} (entirely|altogether|the whole list)
    - i never listen to {playlist} bin it
    - {playlist} can go
    - wipe the playlist called {playlist} from {app}
    - trash that list i made {date}
    - could you erase both {playlist} and {playlist}
    - delete this playlist
    - {festival} is over so scrap {playlist}
    - remove playlist {playlist} for good
    - the {music_genre} playlist {first_name} made delete it
    - i don't need {playlist} in my library any longer
    - throw out all my empty playlists
    - {app} {playlist} delete
    - do away with {playlist} it's all {singer} anyway
    - yes i'm sure destroy {playlist} and everything in it
- intent: favourite_song
  samples: 30
  templates: |
    - (like|heart|favourite) {song}
    - i love this one save it
    - thumbs up for {singer} {song}
    - mark {album} as a (favourite|favorite)
    - {song} is a banger put a heart on it
    - can you star this {singer} {work_kind}
    - keep {song} by {singer} in my likes
    - remember that i like {song}
    - that {music_genre} track just now was great like it
    - save {album} to my {app} library
    - {song} definitely a keeper
    - give the last {number} songs a like
    - tell {app} i'm loving {song}
    - ooh favourite that before i forget
    - the {singer} song {station} just played save it for me
    - i want {song} and {song} among my favourites
- intent: block_music
  samples: 30
  templates: |
    - never play {singer} again
    - (ban|block) {song} [for good|on {app}]
    - i hate this song thumbs down
    - no more {music_genre} ever
    - {singer} is not my thing stop suggesting them
    - keep {song} out of my mixes it reminds me of {first_name}
    - can you hide everything by {singer}
    - dislike {singer} {song}
    - if i hear {song} once more i'll scream blacklist it
    - stop recommending {mood} {music_genre} to me
    - {album} do not play list
    - tell {app} i can't stand {singer}
    - i don't ever want {festival} songs coming up
    - mute the artist {singer} permanently
    - don't let the kids play {song} any more
    - less of this kind of thing in future
- intent: search_music
  samples: 30
  templates: |
    - (find|search for|look up) {song} by {singer}
    - does {app} have {album}
    - search {singer} {song}
    - show me {mood} {music_genre} albums from {era}
    - don't play it just see if {song} is there
    - i'm looking for a {work_kind} called {song}
    - list songs with {word} in the title
    - is {singer} {album} in my library
    - can you dig up any {language} {music_genre} on {app}
    - {song} what results do you get
    - hunt down the {work_kind} {album} for me
    - browse {nationality} {instrument} players
    - pull up a list of {singer} and {singer:guest} collaborations
    - where can i find the playlist {playlist}
    - any songs about {city} out there
    - i want to search for some music
- intent: identify_song
  samples: 30
  templates: |
    - what (song|tune) is this
    - who's this singing is it {singer}
    - what was that on {station} {duration} ago
    - is this {song} or something else
    - name the {music_genre} track that's playing
    - what's the song in the {brand} (advert|commercial)
    - which song plays at the end of {series} episode {number}
    - this sounds like {singer} what's it called
    - listen and tell me what this is
    - {station} played something {mood} at {time} what was it
    - what's that {singer} one that goes on about {city}
    - i'm trying to think of the {era} song with the {instrument} intro
    - the tune everybody's using on {app} what's its name
    - what did {singer} perform on {show} {date}
    - which {work_kind} are we listening to
    - in {film} when {actor} dances what's the music
- intent: ask_song_artist
  samples: 30
  templates: |
    - who (sings|sang|does) {song}
    - {song} who's that by
    - is {song} {singer} or {singer}
    - which band (made|released|recorded) {album}
    - who did {song} (originally|first) before {singer}
    - settle a bet was {song} by {singer}
    - i can't remember who had a hit with {song} in {era}
    - who wrote {song} for {singer}
    - whose {work_kind} is {album}
    - who's the other voice on {singer} {song}
    - who plays {instrument} on {song}
    - {poem} composer
    - tell me the artist behind {song} please
    - who produced {album} do you know
    - the {nationality} group that did {song} what were they called
    - who composed the music for {film}
- intent: show_lyrics
  samples: 30
  templates: |
    - {song} lyrics
    - what are the words to {song} by {singer}
    - show me the lyrics {singer} {song}
    - how does the {ordinal} verse of {song} go
    - what's {singer} actually saying in the chorus
    - put the words up on the screen
    - i need {song} lyrics in {language}
    - read out the opening line of {song}
    - what comes after the bridge in {song}
    - does {song} really have the word {word} in it
    - can i see the text of the {ordinal} song on {album}
    - lyrics for {song} please i keep getting them wrong
    - get {app} to display the words for {song}
    - {song} how does it start again
    - bring up what {singer} sings at the end of {song}
    - i'm singing {song} at a wedding {date} find me the words
- intent: ask_discography
  samples: 30
  templates: |
    - how many albums did {singer} (put out|release|make)
    - what's {singer}'s {ranking} {work_kind}
    - which album is {song} on
    - {singer} discography
    - what songs are on {album}
    - did {singer} release anything in {era}
    - what came after {album}
    - name {number} hits by {singer}
    - what was the {ordinal} {singer} record called
    - is {song} from {album} or a later one
    - {singer} {album} track list please
    - what else has this band done
    - apart from {song} what is {singer} known for
    - has {singer} ever made a {music_genre} album
    - run me through everything {singer} recorded with {singer:guest}
    - how many tracks does {album} have
- intent: ask_charts
  samples: 30
  templates: |
    - what's number one (in|over in) {country}
    - top {number} {music_genre} songs {date}
    - did {song} ever top the charts
    - where is {singer} in the charts at the moment
    - what's trending on {app}
    - how many weeks did {album} spend at the top
    - biggest selling {work_kind} of {era}
    - who had the {festival} number one
    - is {song} still in the top {number}
    - {nationality} singles chart rundown please
    - what's everyone listening to these days
    - how high did {singer} {song} get
    - who has more streams {singer} or {singer}
    - what's the {ordinal} most played song on {station}
    - {album} chart position
    - tell me what's big in {city} {music_genre} right now
- intent: start_karaoke
  samples: 30
  templates: |
    - karaoke {song}
    - i want to sing {song} by {singer}
    - give me the backing track for {singer} {song}
    - take the vocals off {song} so i can have a go
    - {first_name} is up next with {song} get the mic ready
    - let's do karaoke
    - sing along mode for {cartoon} songs
    - {song} karaoke version a bit lower please
    - me and my {relative} are doing {song} as a duet set it up
    - load some easy {era} songs for us to sing
    - can i belt out {song} on {app}
    - score my singing on {song}
    - i'll be {singer} you just do the music
    - start a {language} karaoke session in the {room}
    - {singer} sing along please
    - my turn to sing make it {song} this time
- intent: play_classical_piece
  samples: 30
  templates: |
    - play {poem} performed by {singer}
    - the {ordinal} movement of {poem} please
    - i'd like to hear {poem} on {instrument}
    - put on the {city} philharmonic playing {poem}
    - {person} symphony number {number}
    - some {mood} chamber music from {era}
    - can you play the overture to {poem}
    - {poem} full orchestra
    - a {instrument} concerto would be nice any will do
    - let me hear act {number} of {poem} sung in {language}
    - that famous aria from {poem} put it on
    - we're studying {poem} at school play a recording
    - play {poem} the one conducted by {full_name}
    - a little {nationality} opera over dinner
    - start a string quartet for me
    - {instrument} sonata by {person} softly in the {room}
- intent: play_ambient_sound
  samples: 30
  templates: |
    - play {weather} sounds for {duration}
    - white noise please
    - i can't sleep give me ocean waves until {time}
    - {animal} noises on a loop in the {room}
    - put on the sound of a {venue} so i can focus
    - can you do {appliance} noise it settles the baby
    - {mood} nature sounds
    - i want it to sound like {landmark} in here
    - some crackling fire with soft {instrument} behind it
    - {duration} of brown noise
    - background hum of a {vehicle} please
    - drown out the neighbours with {weather} noise
    - sleep sounds from {app}
    - run a {mood} soundscape while i meditate
    - forest ambience and fade it after {duration}
    - {city} street ambience go
- intent: tune_radio
  samples: 30
  templates: |
    - (tune|switch|flip) to {station}
    - {station} [please|live]
    - put {station} on in the {room}
    - i want to listen to {host} on {station}
    - can you get {station} through {app}
    - radio on
    - find me a {music_genre} station and leave it there
    - the {team} game's on {station} tune in
    - let's have some local {city} radio
    - enough of {station:rejected} try {station} instead
    - play {station} for {duration} while i get up
    - any {language} talk radio will do
    - my {relative} always has {station} on can we have that
    - go to preset {number} on the radio
    - stream {city} {station} would you
    - {station} is what i'm after
    - back to the station i had on {date}
- intent: save_radio_preset
  samples: 30
  templates: |
    - save {station} as preset {number}
    - remember this station
    - make {station} my default (radio|station)
    - {station} on button {number} please
    - add {station} to my favourite stations
    - store this {music_genre} station so i can find it again
    - swap preset {number} from {station:old} to {station}
    - can you bookmark {station} in {app}
    - i keep losing {station} pin it
    - put {station} in the {ordinal} slot
    - when i say radio i mean {station} ok
    - keep the one {host} is on as a preset
    - program {station} and {station} into the car
    - {station} should be in my presets
    - lock in this frequency
    - favourite {station} for my {relative}
- intent: ask_radio_schedule
  samples: 30
  templates: |
    - what's on {station} (at|around) {time}
    - when is {programme} on the radio
    - who's presenting on {station} right now
    - is {host} on air {date}
    - {station} schedule {date}
    - what time does {programme} start on {station}
    - which station carries {programme}
    - what comes after {programme}
    - is there {sport} commentary on {station} {date}
    - what frequency is {station} in {city}
    - do they repeat {programme} later
    - anything good on the radio
    - who's {host}'s guest {date} on {station}
    - how long until the {music_genre} show on {station}
    - {programme} {station} what time
    - has {host} moved to a different slot
- intent: play_podcast
  samples: 30
  templates: |
    - play [the podcast] {programme}
    - {programme} {ranking} episode
    - put on {host}'s podcast
    - i want the {programme} episode with {person}
    - episode {number} of {programme} on {app} please
    - let's listen to {programme} on the way to {city}
    - a podcast about {topic} just start one
    - catch me up on {programme} from {date}
    - {host} {programme} go
    - can i hear the one where {host} interviews {actor}
    - play my unplayed podcasts
    - start {programme} right from the {ordinal} episode
    - something {genre} to listen to podcast wise about {duration} long
    - new {programme} is out stick it on
    - i missed {programme} on {station} play it back
    - {programme} the {topic} one please
- intent: subscribe_feed
  samples: 30
  templates: |
    - subscribe to {programme}
    - follow {singer} on {app}
    - i want every new episode of {programme} automatically
    - {host}'s channel sign me up
    - can you add {programme} to my subscriptions
    - start following {author} so i see new books
    - {programme} is brilliant subscribe me
    - follow this show
    - keep me subscribed to anything {host} puts out
    - hit follow on the {playlist} playlist
    - {first_name} recommended {programme} put it in my feed
    - {app} follow {team}
    - i'd like to get {topic} stories in my feed from now on
    - become a follower of {actor} for me
    - subscribe {programme} and {programme} both
    - get me on the list for {person}'s newsletter
- intent: unsubscribe_feed
  samples: 30
  templates: |
    - unsubscribe (from|me from) {programme}
    - unfollow {singer} [on {app}]
    - i've gone off {host} stop following
    - {programme} has got boring drop it from my feed
    - no more new episodes of {programme} please
    - can you take {topic} out of my feed
    - stop following this
    - i don't remember subscribing to {programme} undo that
    - {team} unfollow
    - quit sending me {host} videos
    - cancel my {app} subscription after {date}
    - remove {programme} and {programme} from my podcasts
    - i'm done with {author}'s newsletter
    - leave {host}'s channel for good
    - ditch any podcast i haven't played in {duration}
    - we never watch {channel} end the subscription
- intent: search_podcast
  samples: 30
  templates: |
    - find [me] podcasts about {topic}
    - is there a podcast with {host}
    - search {app} for {programme}
    - which episodes of {programme} cover {topic}
    - has {person} been on any podcasts
    - {language} {genre} podcasts list them
    - i'm after an audio course on {subject}
    - look for shows like {programme} under {duration}
    - what podcasts are popular
    - any good {team} fan podcasts
    - {programme} {actor} interview does that exist
    - show the {ranking} {sport} podcasts
    - my {relative} mentioned something called {programme} look it up
    - what audio shows does {station} make
    - dig out a podcast for kids on {topic}
    - see if {programme} ever discussed {book}
- intent: play_film
  samples: 30
  templates: |
    - (play|put on|start) [the movie] {film}
    - {film} {app}
    - i want to watch {film} with {actor} in it
    - movie night let's do {film}
    - can you get {film} going on the {room} tv
    - {film} the {era} one not the remake
    - stream the {genre} {work_kind} {film}
    - {actor} {film} play it
    - we've decided on {film} so roll it
    - put {film} on in {language} for my {relative}
    - any {mood} {actor} film just start one
    - popcorn's ready {film} please
    - let's see {film:rejected} actually no {film}
    - i've never seen {film} fire it up on {app}
    - show {film} director's cut
    - play the film i rented
    - {film} is on {app} isn't it put it on
- intent: play_episode
  samples: 30
  templates: |
    - play {series} season {number:season} episode {number:episode}
    - next episode of {series} [please]
    - {series} {ordinal} season from the start
    - put on the {series} where they go to {city}
    - i feel like bingeing {series} on {app}
    - can we watch the {festival} special of {series}
    - one more episode then bed
    - {app} {series} episode {number:episode}
    - start that {nationality} {genre} show {series}
    - let's see the {series} finale before someone spoils it
    - a random {series} while i eat
    - the pilot of {series} please
    - show me the {series} episode {actor} guest stars in
    - {first_name} and i want to begin {series} put it on
    - time for {series} on the {room} telly
    - run {series} series {number:season} back to back
- intent: play_cartoon
  samples: 30
  templates: |
    - put {cartoon} on for (the kids|my {relative})
    - {cartoon} yeah we want that
    - i wanna watch {cartoon}
    - can {first_name} have {duration} of {cartoon}
    - cartoons please
    - play the {cartoon} one with the {animal}
    - {cartoon} in {language} on {app}
    - mum said i can watch {cartoon} now
    - just {number} episodes of {cartoon} then switch off
    - something animated and {mood} for a toddler
    - she's crying for {cartoon} quick
    - start the anime {cartoon} from episode {number}
    - old {era} {cartoon} not the new one
    - make the telly do {cartoon} please
    - let's have {cartoon} in the {room} while i cook
    - the {cartoon} {festival} episode again
- intent: catch_up_show
  samples: 30
  templates: |
    - i missed {show} {date} can you play it
    - {show} on catch up
    - play {date}'s {show}
    - put on the {show} with {singer} as the guest
    - replay {channel} from {time}
    - can i watch {host} from {date} on {app}
    - let me see the {ranking} {show} on demand
    - what i missed at {time} on {channel} play that
    - {channel} {show} watch from the start
    - got home late bring up {show} from earlier
    - show the repeat of {event} opening ceremony
    - the {show} final i haven't seen it yet put it on
    - restart this programme i came in late
    - get me {host} {show} the one about {topic}
    - catch me up on all the {show} i've missed
    - play my recording of {show}
- intent: change_channel
  samples: 30
  templates: |
    - (switch|turn|change|flick) [over] to {channel}
    - {channel} [please|hd]
    - put channel {number} on
    - {show} is starting go to {channel}
    - can we have {channel} on the {room} tv
    - get off {channel:rejected} and put {channel} on
    - next channel
    - whichever channel has the {sport} turn to it
    - i want to watch {channel} live
    - back to {channel} the ads must be over
    - find a {language} channel for my {relative} and leave it on
    - go up {number} channels
    - telly on {channel} thanks
    - open {channel} through {app}
    - {channel} now quick {host} is on
    - go back to what we were watching before
- intent: ask_tv_guide
  samples: 30
  templates: |
    - what's on {channel} {date} [at {time}]
    - when is {show} on
    - which channel is showing {film}
    - is there a new {series} {date}
    - anything good on telly
    - {channel} listings from {time}
    - what time does {show} finish
    - are there any {genre} films on tv {date}
    - what's after {show} on {channel}
    - is {team} on tv {date} and what channel
    - who's on {show} {date}
    - tv guide {date} {channel}
    - does {series} clash with {show}
    - how long till {cartoon} comes on
    - are they televising {event} on {channel}
    - {host} what time and what side
- intent: record_programme
  samples: 30
  templates: |
    - record {show} [{date}]
    - tape {film} on {channel} at {time}
    - i'll be out so make sure {series} records
    - series link {series}
    - can you set the box for {team} against {team:opponent}
    - {channel} {time} record {duration}
    - record this
    - get {show} recorded {repeat}
    - save {event} to the dvr and add {duration} extra
    - my {relative} wants {show} taped
    - record anything with {actor} in it
    - {series} new episodes only set a recording
    - don't let me lose the end of {film} record the rest
    - capture {programme} off {station} {date}
    - put {cartoon} down to record would you
    - schedule a recording {date} {channel} {show}
- intent: cancel_recording
  samples: 30
  templates: |
    - cancel the {show} recording
    - don't (record|tape) {series} {date}
    - stop recording {channel}
    - i'll watch {film} live so no need to record it
    - take the series link off {series}
    - {show} is a repeat skip recording it
    - scrap whatever's set to tape at {time}
    - can you stop the box recording {cartoon} {repeat}
    - stop recording
    - the {team} match is off so cancel the dvr
    - {film} on {channel} unschedule that
    - we don't need {event} taped after all
    - call off all my recordings for {date}
    - quit saving {show} nobody watches it
    - i set {series} to record by mistake undo it
    - remove {show} from the planner please
- intent: search_film
  samples: 30
  templates: |
    - (find|look for|search for) [the film] {film}
    - show me {era} {genre} movies
    - {actor} {genre} films list
    - what {nationality} {genre} series are on {app}
    - i'm looking for a {work_kind} called {series}
    - search {app} {film}
    - that film with {actor} and {actor} on a {vehicle} find it
    - any documentaries about {topic}
    - browse {mood} {language} films under {duration}
    - can you locate the {genre} {work_kind} {film}
    - pull up everything directed by {actor:director}
    - movies set in {city} please
    - is there a film about {person}
    - {show} see what comes up
    - let me look through the {ranking} {festival} movies
    - open the movie search
- intent: recommend_film
  samples: 30
  templates: |
    - what should (i|we) watch {date}
    - recommend a {mood} {genre} (film|movie)
    - i loved {film} what else would i like
    - just finished {series} and need something new
    - got any suggestions like {series} but {nationality}
    - what's a good film to see with my {relative}
    - pick a {actor} movie for me which is best to start with
    - {film} or {film} which would you go for
    - nothing to watch help
    - suggest something on {app} no longer than {duration}
    - we like {genre} but not {genre:rejected} any ideas
    - a hidden gem from {era} what do you suggest
    - my kid's outgrown {cartoon} what next
    - if i enjoyed {book} what series should i try
    - give me {number} {genre} shows worth bingeing
    - need a {festival} film tip
- intent: play_trailer
  samples: 30
  templates: |
    - (play|show me) the {film} trailer
    - {series} season {number} teaser
    - is there a trailer for {film} yet let's see it
    - give me a preview of {show} before i commit
    - trailer {actor} {film}
    - can i see a sneak peek of the next {series}
    - the new {game} trailer put it on
    - watch the trailer first
    - run trailers for {genre} films out {date}
    - i heard the {film} trailer dropped
    - {ordinal} trailer for {film} on {app}
    - let me get a taste of {cartoon} just the promo
    - {film} official trailer {language}
    - that teaser they showed at {event} play it
    - what does {film} look like show the preview
    - roll the coming soon clip for {series} please
- intent: ask_cast
  samples: 30
  templates: |
    - who's in {film}
    - {series} cast
    - is {actor} in {film}
    - who plays the {job} in {series}
    - who does the voice of the {animal} in {cartoon}
    - what part did {actor} have in {film}
    - who's that actor i know his face
    - who starred opposite {actor} in {film}
    - was it {actor} or {actor} in {series}
    - the {relative} in {series} who plays that part
    - who (hosts|presents) {show} now
    - list the stars of the {era} {film}
    - who replaced {actor} on {series}
    - which actress played {person} in {film}
    - {show} judges who are they
    - did {singer} have a cameo in {film} or did i dream it
- intent: ask_director
  samples: 30
  templates: |
    - who (directed|made) {film}
    - {film} director
    - is {film} a {actor:director} film
    - who created {series}
    - who wrote the screenplay for {film}
    - which studio is behind {cartoon}
    - did {actor:director} direct {film} or just produce it
    - who's the showrunner on {series} season {number}
    - who made this
    - {game} who developed that
    - i wonder who was behind the camera on {film}
    - were {film} and {film} made by the same person
    - name the {nationality} director of {film}
    - whose idea was {show} originally
    - who's directing the new {actor} movie
    - does {company} make {series}
- intent: ask_filmography
  samples: 30
  templates: |
    - what (else|other films) has {actor} been in
    - {actor} filmography
    - what was {actor}'s {ordinal} movie
    - have {actor} and {actor} ever worked together
    - how many films did {actor} make in {era}
    - where do i know {actor} from
    - what did {actor} do before {series}
    - has {singer} ever acted
    - what's {actor} working on next
    - name some {genre} roles {actor} played
    - what else has she been in
    - which shows has {host} presented
    - {actor} {ranking} film what is it
    - did {actor} do anything after {film}
    - is {actor} in any tv series
    - besides {film} what's {actor} famous for
- intent: ask_plot
  samples: 30
  templates: |
    - what's {film} about
    - {book} summary [please]
    - how does {series} end
    - recap {series} season {number} for me
    - explain the ending of {film} i'm lost
    - what happens in chapter {number} of {book}
    - no spoilers but what's the premise of {series}
    - who dies in {film}
    - give me the gist of {author}'s {book}
    - what's going on in this episode
    - is {film} based on a true story
    - the story of {poem} in a nutshell
    - remind me what happened on {series} {date}
    - {game} storyline what is it
    - i have to discuss {book} {date} and haven't read it sum it up
    - what's the twist in the {actor} film {film}
- intent: ask_reviews
  samples: 30
  templates: |
    - is {film} any good
    - {series} (reviews|ratings)
    - what did critics make of {album}
    - what's {film} got on {app}
    - is {book} worth reading
    - how many stars did {game} get
    - which is rated higher {film} or {film}
    - do people like season {number} of {series}
    - read me a review of {author} {book}
    - is it worth watching
    - {first_name} says {film} is rubbish is that the general view
    - what's the verdict on the new {actor} {work_kind}
    - audience score for {cartoon}
    - does {series} get better later on
    - how was {singer} {album} received
    - what are listeners saying about {programme}
- intent: rate_title
  samples: 30
  templates: |
    - (rate|give) {book} {number:score} stars
    - {film} {number:score} out of {number:scale}
    - i'd give this {work_kind} a {number:score}
    - put me down as {number:score} points for {series}
    - {album} deserves full marks rate it
    - just finished {book} and it's a solid {number:score}
    - log a {number:score} star review of {film} on {app}
    - change my {game} rating to {number:score}
    - that was awful lowest rating please
    - my score for {author}'s {book} is {number:score} of {number:scale}
    - {number:score} stars {film}
    - can you mark the {work_kind} {series} as a {number:score}
    - i want to leave a rating for {programme}
    - {show} gets {number:score} from me
    - on a scale of {number:scale} {book} is a {number:score} save that
    - award the {actor} film we saw {date} {number:score} stars
- intent: add_to_watchlist
  samples: 30
  templates: |
    - add {film} to my watchlist
    - save {series} for later
    - {film} looks good remember it for {date}
    - put {show} on my {app} list
    - i want to see {film} sometime not now
    - {first_name} says i have to watch {series} note it down
    - bookmark that {actor} {work_kind}
    - watch later {cartoon}
    - add that to my list
    - can {film} and {film} go on the to watch pile
    - keep {series} season {number} on my radar
    - stash the {genre} film {film} in my list
    - one for the watchlist {film}
    - shortlist {film} for when my {relative} visits
    - line up all the {actor} films in my saved titles
    - my list should have {series} on it
- intent: remove_from_watchlist
  samples: 30
  templates: |
    - take {film} off my watchlist
    - i've seen {series} now so remove it
    - drop {show} from continue watching
    - {film} can come off the list
    - clear the {genre} stuff out of my {app} list
    - i'm never going to get round to {film} delete it
    - unsave {cartoon}
    - remove that from my list
    - we gave up on {series} get it off there
    - why is {film} still in watch later take it out
    - cross {film} and {film} off
    - can you delete the {ordinal} thing on my watchlist
    - anything with {actor} remove from saved
    - lost interest in {show} unbookmark it
    - whatever i added to the watchlist {date} scrap it
    - my list doesn't need {series} any more
- intent: ask_where_to_stream
  samples: 30
  templates: |
    - where can i (watch|stream) {film}
    - is {series} on {app}
    - {film} streaming anywhere
    - which service has {cartoon} in {country}
    - do i need {app} to see {show}
    - can i get {film} for free somewhere
    - when does {series} leave {app}
    - is {film} on {app} or {app}
    - who's got all the seasons of {series}
    - is this included in my subscription
    - how do i watch {event} without {channel}
    - {actor} {film} what platform
    - has {app} still got {film}
    - cheapest place to stream {film}
    - i can't find {series} anywhere who carries it
    - is {film} available online yet or only in cinemas
- intent: ask_release_date
  samples: 30
  templates: |
    - when (does|did) {film} come out
    - {series} season {number} release date
    - what year was {song} released
    - is {album} out yet
    - how long until {game} launches in {country}
    - when's the next {author} book due
    - was {film} made in {era}
    - how old is {cartoon}
    - when was {book} first published
    - what year is this from
    - which came first {film} or {film}
    - {singer} new {work_kind} when
    - any date yet for {show} coming back
    - does {film} open before {festival}
    - when did {series} first air on {channel}
    - {singer} {album} what year was that
- intent: ask_running_time
  samples: 30
  templates: |
    - how long is {film}
    - {film} runtime
    - how many episodes are in {series} season {number}
    - if we start {film} at {time} when will it end
    - is {film} over {duration}
    - how many pages is {book}
    - how much of this is left
    - how long would it take to binge {series}
    - {series} how many seasons
    - what's the length of {singer} {song}
    - how many hours to beat {game}
    - can i fit an episode of {show} into {duration}
    - which is shorter {film} or {film}
    - the {book} audiobook how long does it run
    - does {programme} usually go on long
    - tell me how many chapters {book} has
- intent: ask_age_rating
  samples: 30
  templates: |
    - is {film} ok for a {number} year old
    - {game} age rating
    - is {series} too scary for kids
    - what certificate is {film} in {country}
    - is there swearing in {song}
    - can my {relative} watch {cartoon} or is it for grown ups
    - how violent is {game}
    - is this suitable for children
    - what age is {book} meant for
    - {film} parents guide
    - anything in {series} i wouldn't want {first_name} to see
    - why is {film} rated so high for age
    - is {album} explicit
    - how old do you have to be to see {film}
    - would {show} be family friendly
    - is {host}'s podcast clean enough for the school run
- intent: set_subtitles
  samples: 30
  templates: |
    - {language} subtitles [please]
    - turn captions on for {series}
    - i can't understand {actor} put the subs on
    - subtitles off
    - switch {film} to {language:audio} audio with {language} subs
    - can we have {cartoon} dubbed in {language:audio}
    - make the captions {colour} and bigger
    - my {relative} needs subtitles on {channel}
    - lose the {language} text at the bottom
    - change subs from {language:rejected} to {language}
    - always show captions in {app}
    - audio description on for {film}
    - the subtitles are {duration} late fix them
    - {series} original audio no dubbing
    - give me {language} captions on this {work_kind}
    - hide the subtitles during {show} they cover everything
- intent: download_media
  samples: 30
  templates: |
    - download {album} for offline
    - save {series} season {number} to my (tablet|phone)
    - i'm flying to {city} {date} so download {film}
    - {playlist} offline please
    - grab the last {number} episodes of {programme}
    - can you get {book} onto this device
    - download this
    - there's no signal at {landmark} put {cartoon} on the tablet beforehand
    - {singer} {song} download in high quality
    - make {film} available without wifi
    - pull down {show} from {app} overnight
    - i need a local copy of {song}
    - start downloading {game} so it's ready by {time}
    - keep {author}'s {book} stored on my phone
    - fetch the {work_kind} {album} for the plane
    - cache everything by {singer} would you
- intent: buy_media
  samples: 30
  templates: |
    - (buy|rent) {film} [on {app}]
    - purchase {album} by {singer}
    - i'll pay the {amount} for {film} go ahead
    - order {book} in paperback
    - {game} preorder it
    - get my {relative} {author}'s {book} as a gift
    - can i rent {film} in hd for {date}
    - buy the whole of {series} season {number}
    - yes buy it
    - {singer} {album} on vinyl order one
    - use my credit on the {book} audiobook
    - if {game} is under {amount} buy it
    - i want to own {film} not just rent
    - send {number} copies of {book} to my house
    - pay for the {event} stream
    - unlock the full version of {game} please
- intent: share_media
  samples: 30
  templates: |
    - send {song} to {first_name}
    - share my {playlist} playlist with {full_name}
    - my {relative} would love {programme} send the link
    - post {singer} {song} on {app}
    - text {first_name} this {work_kind}
    - {film} trailer forward it to {first_name} and {first_name}
    - share this
    - can you pass {book} on to my {relative} and say {message}
    - let {full_name} have a link to {album}
    - put what i'm listening to on my {app} story
    - {first_name} has to hear {song} ping it over
    - recommend {series} to the family group
    - email the {topic} article to {full_name}
    - shoot {first_name} {playlist}
    - i want to share that {host} clip with my {relative}
    - copy the link for {show} and send it to {first_name}
- intent: cast_media
  samples: 30
  templates: |
    - cast {film} to the {room} tv
    - move {singer} to the {room}
    - put this on the big screen
    - i'm going to the {room} bring {programme} with me
    - send {app} from my phone to the {appliance}
    - {series} on the {room} screen instead
    - transfer {station} from the {room:source} to the {room}
    - can {playlist} come out of all the speakers
    - mirror {game} onto the telly
    - throw the {team} match up on the projector
    - switch {book} over to my headphones
    - {room} too i want {album} in both
    - hand {song} off to the car
    - beam this {work_kind} to {first_name}'s tablet
    - stop playing here and carry {show} over to the {room}
    - get {channel} off my phone and onto the tv
- intent: play_video_clip
  samples: 30
  templates: |
    - show me funny {animal} videos
    - play the {song} music video
    - {host} stand up clips on {app}
    - i want to see {actor}'s interview on {show}
    - that viral video of the {animal} on a {vehicle} put it on
    - {series} bloopers
    - watch {host} play {game}
    - can you put on a video tour of {landmark}
    - {singer} {song} official video
    - play {person}'s famous speech
    - the fight scene from {film} let me see it
    - some short videos to kill {duration}
    - {brand} {object} unboxing video
    - is {host} live put the stream on
    - behind the scenes of {film} please
    - show me something funny to watch
- intent: ask_awards
  samples: 30
  templates: |
    - did {film} win anything at {event}
    - how many oscars does {actor} have
    - who won best actress in {era}
    - {event} nominees
    - has {singer} ever won a grammy
    - what prizes did {book} get
    - was {series} nominated {date}
    - what did {person} get the nobel prize for
    - who took album of the year
    - which film beat {film} for best picture
    - {author} awards list
    - who won season {number} of {show}
    - is {actor} up for anything at {event}
    - first {nationality} film to win at {event}
    - i thought {song} got an award am i right
    - did {game} get game of the year
- intent: ask_play_history
  samples: 30
  templates: |
    - what did i (watch|listen to) {date}
    - have i seen {film} [before]
    - which episode of {series} am i on
    - how many times have i played {song}
    - who's my most played artist
    - when did i last listen to {singer}
    - show my {app} history
    - how long did {first_name} spend on {game} {date}
    - what was the {genre} film we had on {date} at {time}
    - did i ever finish {book}
    - my top {number} {music_genre} tracks what are they
    - how far into {programme} did i get
    - what have the kids been watching
    - list the {author} books i've read
    - how much {cartoon} has been watched in the {room}
    - remind me what rating i gave {film}
- intent: play_audiobook
  samples: 30
  templates: |
    - read [me] {book} by {author}
    - {book} audiobook
    - play {author} {book} chapter {number}
    - i'd like {book} narrated by {actor}
    - start the {genre} {work_kind} {book} on {app}
    - can you read {book} aloud for {duration}
    - my eyes are tired read my book to me
    - put on any {author} audiobook
    - let's listen to {book} on the drive to {city}
    - {book} unabridged in {language} please
    - begin the {ordinal} book of {book}
    - i want to hear {person}'s memoir
    - the one {host} reads {book} play that
    - open {book} and read from the top
    - a {mood} {genre} audiobook to fall asleep to
    - {author} reading {book} go ahead
- intent: search_book
  samples: 30
  templates: |
    - find [the book] {book}
    - look up {author} {book}
    - search for {genre} novels set in {country}
    - do they have {book} in {language}
    - i'm trying to track down a {work_kind} called {book}
    - books about {topic} list some
    - is there a biography of {person}
    - {book} ebook is there one
    - show me {nationality} {genre} writers from {era}
    - what's that novel with the {animal} and the {job}
    - does {shop} stock {book}
    - can you check {app} for {author}
    - {subject} textbooks for beginners search
    - i need the illustrated edition of {book} see if it exists
    - where would i get hold of {book} by {author}
    - search my bookshelf
- intent: recommend_book
  samples: 30
  templates: |
    - what should i read next
    - recommend a {mood} {genre} novel
    - i couldn't put {book} down what's similar
    - which {author} should i start with
    - suggest a book for my {relative} who likes {topic}
    - need a holiday read for {country} any thoughts
    - authors like {author} who would you suggest
    - give our book club {number} ideas
    - best introduction to {subject} in your opinion
    - my {number} year old loved {book} what now
    - {book} or {book} which first
    - something to read if i liked the series {series}
    - a short {nationality} classic you'd recommend
    - i'm bored of {genre:rejected} tempt me with some {genre}
    - what's a good {work_kind} to get me back into reading
    - pick me a book on {person}
- intent: ask_book_author
  samples: 30
  templates: |
    - who wrote {book}
    - {book} author
    - is {book} by {author} or {author}
    - who's the poet behind {poem}
    - did {author} write {book}
    - who translated {book} into {language}
    - whose novel is {film} based on
    - i've forgotten who {book} is by
    - who illustrated {book}
    - who wrote this
    - the {nationality} writer who did {book} what's the name
    - {poem} was written by whom
    - are {book} and {book} by the same author
    - crossword clue author of {book} {number} letters
    - tell me who penned the {work_kind} {book} please
    - who did {author} co write {book} with
- intent: ask_bibliography
  samples: 30
  templates: |
    - what (else|other books) did {author} write
    - {author} books in order
    - what's the sequel to {book}
    - how many novels has {author} published
    - which was {author}'s {ordinal} book
    - did {author} ever write {genre}
    - what comes before {book} in the series
    - {author}'s {ranking} {work_kind} what's it called
    - has {person} written any books
    - list what {author} brought out in {era}
    - what else is by this writer
    - is {book} a standalone or part of a trilogy
    - name {number} poems by {author}
    - what's {author} best known for besides {book}
    - reading order for {book} please
    - did {author} finish anything after {book}
- intent: borrow_book
  samples: 30
  templates: |
    - borrow {book} from the library
    - (reserve|put a hold on) {author} {book}
    - can i check out {book} on {app}
    - renew {book} for another {duration}
    - get me on the waiting list for {book}
    - ask the {district} library to keep {book} for me
    - i'd like to loan the {language} edition of {book}
    - renew all my library books
    - {book} is due {date} extend it
    - request {book} from {org} library
    - take out {number} {author} books on my card
    - {book} large print reserve it for my {relative}
    - don't buy {book} just borrow it
    - have {book} sent to the {city} branch for pickup {date}
    - library loan {work_kind} {book}
    - when a copy of {book} comes back hold it for me
- intent: recite_poem
  samples: 30
  templates: |
    - (recite|read me) {poem}
    - {author} {poem} out loud please
    - a {mood} poem about {weather}
    - can you say the {ordinal} stanza of {poem}
    - poem of the day
    - let's hear some {author} verse
    - how does {poem} go
    - i have to learn {poem} by {date} say it slowly
    - {poem} in the original {language}
    - give me a few lines for my {relative} on {festival}
    - read a {nationality} poem from {era}
    - do you know {poem} by heart go on then
    - sonnet {number} please
    - start {poem} and i'll repeat after you
    - a haiku about a {animal}
    - i'd love to hear {poem} by {author} again
- intent: tell_story
  samples: 30
  templates: |
    - tell me a story
    - bedtime story about a {animal} please
    - tell {first_name} the story of {poem}
    - make up a {genre} story with a {job} and a {animal}
    - can we have a {mood} tale about {duration} long
    - story time {book}
    - i want a story where i go to {landmark}
    - do a {festival} story for my {relative}
    - {nationality} folk tale please
    - the {cartoon} story tell that one
    - one with a {colour} {vehicle} in it and a happy ending
    - she won't sleep without {poem} can you tell it
    - another story not a scary one
    - tell us a fairy tale by {author}
    - once upon a time there was a {animal} you do the rest
    - put {first_name} in a story about {sport}
- intent: launch_game
  samples: 30
  templates: |
    - (launch|start|open|boot up) {game}
    - let's play {game}
    - {game} {number} players
    - i fancy a round of {game} with {first_name}
    - load my {game} save from {date}
    - can you get {game} running on the {room} tv
    - homework's done so {game} please
    - start a game any game
    - {game} on easy mode
    - fire up {game} through {app}
    - join {first_name}'s {game} lobby
    - i've got {duration} to kill put {game} on
    - new game of {game} me against you
    - quit {game:rejected} and open {game}
    - {game} time
    - jump back into {game} level {number}
- intent: ask_game_help
  samples: 30
  templates: |
    - how do (i|you) beat level {number} in {game}
    - {game} (tips|walkthrough|cheats)
    - what are the rules of {game}
    - i'm stuck on the {ordinal} boss in {game}
    - where do i find {material} in {game}
    - how many people can play {game}
    - give me a hint
    - best opening move {game}
    - in {game} how do you tame a {animal}
    - who goes first in {game}
    - {first_name} says you can't do that in {game} is it allowed
    - teach me {game} from scratch
    - how do i unlock the {vehicle} {game}
    - what's the trick to winning {game} every time
    - explain scoring in {game} would you
    - {game} controls what button is jump
- intent: start_quiz
  samples: 30
  templates: |
    - quiz me on {topic}
    - let's do {era} {music_genre} trivia
    - ask us {number} questions about {series}
    - test my {subject} i've an exam {date}
    - trivia time
    - {country} geography quiz make it hard
    - how well do i know {singer} test me
    - can {first_name} and i have a {sport} quiz
    - give me a {language} vocabulary test
    - fire some times tables at my {relative}
    - pub quiz round on {genre} films
    - start a {duration} quiz on {book}
    - name that tune with {singer} songs
    - i want to play guess the {animal}
    - true or false questions {subject} go
    - hit me with another question
- intent: tell_joke
  samples: 30
  templates: |
    - tell me a joke
    - know any {animal} jokes
    - make me laugh with something about {food}
    - a {host} style one liner please
    - got a {festival} cracker joke
    - my {relative} needs cheering up do a joke
    - {subject} pun go
    - give us a riddle for a {number} year old
    - knock knock
    - what's your best joke about a {job}
    - say something funny about {team}
    - {number} dad jokes in a row please
    - can you do a tongue twister in {language}
    - make a pun on the word {word}
    - a clean joke i can tell {first_name}
    - another one that was terrible
- intent: ask_match_score
  samples: 30
  templates: |
    - what's the {team} score
    - {team} {team:opponent} (score|result)
    - did {team} win {date}
    - how did {team} get on against {team:opponent}
    - who's winning
    - {sport} results {date} please
    - is it still nil nil in the {team} game
    - who won the {event} final
    - how many did {team} lose by
    - {person} match how did it go
    - i couldn't watch so tell me how {team} versus {team:opponent} ended
    - half time score {event}
    - who scored for {team} {date}
    - are {team} ahead
    - please tell me {country} beat {country:opponent} in the {sport}
    - give me the latest from the game in {city}
- intent: ask_fixtures
  samples: 30
  templates: |
    - when do {team} play next
    - who have {team} got {date}
    - {event} schedule
    - what time is kick off for {team} {team:opponent}
    - is there any {sport} on {date}
    - are {team} home or away {date}
    - when does {event} start
    - next {number} {team} fixtures
    - when's the next game
    - what day is {person} playing at {event}
    - do {team} come to {city} this season
    - {country} v {country:opponent} {sport} when is it
    - where's {event} being held this time
    - is the {team} match still at {time} or did they move it
    - how many days until {team} face {team:opponent}
    - run through {date}'s {sport} games
- intent: ask_standings
  samples: 30
  templates: |
    - where are {team} in the table
    - {event} standings
    - who's top of the league
    - how many points do {team} have
    - can {team} still make the playoffs
    - are {team} above {team:opponent}
    - who's {ordinal} in {event}
    - {sport} world rankings top {number}
    - what's {person} ranked now
    - how far behind are {team} after {date}
    - are {team} going down
    - medal table {event} where's {country}
    - who else is in {team}'s group
    - {team} win loss record this season
    - read out the bottom {number} in {event}
    - have {country} qualified for {event} yet
- intent: ask_player_stats
  samples: 30
  templates: |
    - how many goals has {person} scored for {team}
    - {person} career stats
    - who's the top scorer at {event}
    - what team does {person} play for
    - is {person} injured or starting {date}
    - who's in goal for {team}
    - {team} lineup {date}
    - who has more titles {person} or {person}
    - what number does {person} wear
    - who (coaches|manages) {team} these days
    - what's his batting average
    - how many points did {person} put up against {team}
    - who holds the {sport} world record
    - did {person} ever win {event}
    - how much did {team} pay for {person}
    - best {nationality} {sport} player by the numbers
- intent: watch_match
  samples: 30
  templates: |
    - put the {team} game on
    - stream {event} live
    - i want to watch {team} {team:opponent}
    - {sport} on the {room} tv now
    - show highlights of {team} from {date}
    - it's kicking off get the match on
    - can i see {person}'s race on {app}
    - {event} {sport} live feed please
    - replay the {team} goals
    - let's watch {country} play {country:opponent} with {language} commentary
    - my {relative} is here for the {team} match put it up
    - play the last {duration} of the {event} final
    - any live {sport} just put it on
    - {channel} {team} game go
    - bring up {person} versus {person:opponent}
    - full match replay {team} at {team:opponent} without the score showing
- intent: set_score_alert
  samples: 30
  templates: |
    - (tell|ping|notify) me when {team} score
    - goal alerts for {team} [please]
    - let me know how {event} finishes
    - i'm in a meeting at {time} so buzz me with the {team} result
    - keep me posted on {team} {team:opponent}
    - alert me {duration} before {person} plays
    - turn on match notifications
    - if {team} go ahead shout
    - send me {sport} scores {repeat}
    - i want an update every {duration} on the {team} game
    - {event} alerts on
    - give me a heads up when the {team} lineup is out
    - wake me if {country} reach the final
    - can you flag any {team} transfer as it happens
    - don't let me miss {person} at {event} notify me
    - push the {team} final score to my watch
- intent: ask_sport_rules
  samples: 30
  templates: |
    - how does scoring work in {sport}
    - how many players on a {sport} team
    - explain offside to me
    - {sport} rules for beginners
    - how long does a game of {sport} last
    - what happens if it's a draw at {event}
    - what counts as a foul in {sport}
    - difference between {sport} and {sport}
    - how big is a {sport} (pitch|court)
    - why was that {team} goal disallowed
    - in {sport} can you use your {body_part}
    - what does {word} mean in {sport}
    - how do teams qualify for {event}
    - my {relative} has taken up {sport} and i don't get how it's played
    - are substitutes allowed in {sport}
    - do they stop {sport} for {weather}
- intent: ask_showtimes
  samples: 30
  templates: |
    - what time is {film} (showing|playing) {date}
    - {film} showtimes {shop}
    - what's on at the cinema
    - is {film} playing anywhere {nearness}
    - any screenings of {film} after {time} in {city}
    - which cinemas in {district} have {film}
    - {shop} movie times {date}
    - when's the last showing of {film}
    - are there {genre} films on at the {nearness} cinema
    - i'd like to catch the new {actor} film when's it on
    - is {film} still in theatres
    - find an imax {film} around {time}
    - kids matinee {cartoon} {date} is there one
    - give me the film schedule for {shop} {district}
    - {film} with {language} subtitles where and when
    - what could we see at {shop} starting within {duration}
- intent: book_cinema_tickets
  samples: 30
  templates: |
    - book {number} tickets for {film} at {time}
    - {film} {date} {time} {number} seats
    - get us into {film} at {shop}
    - i want back row seats for {film} {date}
    - reserve the {time} showing for me and my {relative}
    - {number:adults} adults {number:children} kids for {cartoon} please
    - can you grab cinema tickets
    - take {first_name} and me to {film} book whichever is {nearness}
    - {shop} {city} {film} two on the aisle book it
    - buy the {ranking} seats for the {actor} movie
    - we'll do the late {film} get {number} tickets
    - sort out {film} in 3d for {number} of us {date}
    - tickets for {film} please no more than {amount} each
    - use my voucher for {film} at {shop} {date}
    - before it sells out book {film} opening night
    - put {full_name} down for one seat at {film}
- intent: find_concert
  samples: 30
  templates: |
    - is {singer} (touring|on tour) {date}
    - when is {singer} coming to {city}
    - {music_genre} gigs {nearness} {date}
    - who's playing at {landmark} {date}
    - {singer} tour dates {country}
    - any live music around
    - who's headlining {event}
    - is {host} doing any shows in {region}
    - where can i hear live {instrument} in {district}
    - i'd love to see {singer} live are there any dates
    - find concerts under {amount} in {city}
    - is anyone performing {poem} this season
    - who's supporting {singer} in {city}
    - what time do doors open for {singer}
    - {singer} tribute bands near {city}
    - are there still seats left for {singer} {date}
- intent: book_event_tickets
  samples: 30
  templates: |
    - get me {number} tickets to {singer} in {city}
    - book {team} {team:opponent} seats for {date}
    - i want to go to {event} buy a pass
    - {singer} {city} {date} {number} standing
    - can you reserve {poem} at the opera house for {time}
    - tickets for {host} please up to {amount}
    - buy entry to {landmark} for me and my {relative}
    - book those seats
    - as soon as {singer} goes on sale grab {number}
    - {event} weekend camping tickets times {number}
    - the {ranking} seats you can get for {team} go ahead
    - surprise for {first_name} book {singer} front row
    - sign us up for the {author} reading {date}
    - need {number} for the {sport} in {city} put it on my card
    - secure a vip package {singer} tour
    - i'll take {number} in the stalls for {book} the musical
- intent: cancel_event_tickets
  samples: 30
  templates: |
    - cancel my {singer} tickets
    - we can't make {film} {date} get a refund
    - give back the seats for {team}
    - {event} booking cancel it
    - my {relative} has {symptom} so drop the {time} showing
    - i want my {amount} back for {host}
    - return {number} of the {singer} tickets
    - cancel the tickets
    - not going to {city} any more so scrap the concert booking
    - can you undo the {film} reservation at {shop}
    - {first_name} bailed release one seat for {film}
    - call off our {landmark} entry for {date}
    - i booked {film} twice refund one
    - the {sport} tickets under {full_name} need cancelling
    - it's going to be {weather} forget {event} and get the money back
    - pull out of the {singer} {city} show please
- intent: find_things_to_do
  samples: 30
  templates: |
    - what's (on|happening) in {city} {date}
    - things to do {nearness} with kids
    - i'm bored where can i go
    - any {festival} events around {district}
    - we've got {duration} in {city} what should we see
    - free stuff to do {date}
    - what exhibitions are on at {landmark}
    - somewhere fun to take my {relative} in {region}
    - it's {weather} so what is there indoors
    - is there a comedy night at a {venue} {nearness}
    - date ideas {city} under {amount}
    - where's good for dancing to {music_genre} after {time}
    - {district} nightlife what's good
    - find a {nationality} festival or market {date}
    - where could {number} of us try {sport}
    - anything going on near {transit} while i wait
- intent: play_news
  samples: 30
  templates: |
    - (play|read|give me) the news
    - {channel} headlines [please]
    - my morning briefing go
    - what's the news from {station}
    - catch me up in {duration}
    - play the {time} bulletin on {station}
    - top {number} stories {date}
    - news in {language} please
    - read me the front page of {app}
    - i've been away since {date} what did i miss in the world
    - just the headlines and skip {topic:rejected}
    - let me hear {host} with the news
    - quick news roundup while i have my {drink}
    - {channel} news summary in the {room}
    - start the {nationality} news bulletin
    - any big stories breaking
- intent: ask_news_topic
  samples: 30
  templates: |
    - what's the latest on {topic}
    - {topic} news {country}
    - anything new about {person}
    - what's going on in {city} with the {weather}
    - why is {actor} in the news
    - {company} headlines from {date}
    - has {channel} reported anything on {topic}
    - update me on the {country} election
    - what did {person} say about {topic} {date}
    - local news for {region}
    - is it true that {company} is buying {brand}
    - any gossip about {singer}
    - i heard something happened at {transit} what was it
    - {team} transfer rumours
    - tell me more about that story
    - find {ranking} articles {org} {topic}
- intent: set_news_alert
  samples: 30
  templates: |
    - alert me to any news about {topic}
    - let me know when {singer} announces anything
    - breaking news notifications on
    - send me {topic} headlines {repeat} at {time}
    - if {company} is in the news i want to hear
    - keep an eye on {country} stories for me
    - set up a news alert {person}
    - ping me as soon as {series} is renewed
    - i'd like a digest from {channel} {repeat}
    - tell me whenever {city} gets a mention
    - track the {topic} story and update me
    - {author} new book notify me when there's word
    - watch for announcements from {org} until {date}
    - can i get alerts on {topic} and {topic}
    - notify me if this story develops
    - the moment {game} gets a date tell me
- intent: stop_news_alert
  samples: 30
  templates: |
    - stop the {topic} alerts
    - no more notifications about {person}
    - turn off breaking news
    - i'm sick of hearing about {topic} mute it
    - cancel my {time} news digest
    - {channel} alerts off until {date}
    - quit pinging me about {team}
    - can you silence {app} headlines for {duration}
    - {event} is over so end those updates
    - i don't need {company} news any more
    - delete the alert i set for {singer}
    - enough {country} stories stop sending them
    - kill all the score notifications
    - don't tell me anything about {series} i'm avoiding spoilers
    - switch off the {repeat} {topic} briefing
    - stop tracking {actor} for me thanks
- intent: ask_who_is
  samples: 30
  templates: |
    - who (is|was) {person}
    - tell me about {singer}
    - {author} biography
    - what's {person} famous for
    - i keep hearing the name {host} who's that
    - give me {number} facts on {person} for my homework
    - who is {full_name} the {job}
    - {actor} who's that then
    - should i know who {singer} is
    - what did {person} actually do
    - a quick life story of the {nationality} writer {author}
    - who's that they're talking about
    - look up {person} on {app}
    - why does {person} matter in {subject}
    - never heard of {actor} fill me in
    - explain {person} to a {number} year old
- intent: ask_person_age
  samples: 30
  templates: |
    - how old is {actor}
    - when was {person} born
    - {singer} age
    - is {actor} still alive
    - what year did {author} die
    - who's older {singer} or {singer}
    - how old was {actor} in {film}
    - when's {host}'s birthday
    - what age did {person} live to
    - {singer} must be {number} by now right
    - how old is she
    - was {author} born in {era}
    - at what age did {singer} record {song}
    - {person} date of birth please
    - which famous people were born on {date}
    - how long ago did {person} pass away
- intent: ask_person_origin
  samples: 30
  templates: |
    - where is {singer} from
    - where was {person} born
    - is {actor} {nationality}
    - {author} nationality
    - did {singer} grow up in {city}
    - what's {host}'s home town
    - where does {actor} come from with that accent
    - which country does {person} represent
    - where are they from
    - is {singer} from {country} or {country}
    - where did the band {singer} form
    - did {person} study at {org}
    - what part of {region} was {author} raised in
    - i always thought {actor} came from {city} am i wrong
    - what's {person}'s first language
    - {singer} birthplace do you know it
- intent: ask_person_family
  samples: 30
  templates: |
    - who is {actor} married to
    - does {singer} have (kids|children)
    - who was {person}'s {relative}
    - are {actor} and {actor} related
    - {host} wife
    - is {singer} still with {actor}
    - how many times did {author} marry
    - who's {actor} dating at the moment
    - is he married
    - what's the name of {singer}'s {ordinal} child
    - did {person} have any brothers or sisters
    - when did {actor} and {singer} split up
    - is {actor}'s {relative} famous too
    - {person} family tree
    - someone told me {host} has a twin is that so
    - who did {person} end up marrying
- intent: ask_office_holder
  samples: 30
  templates: |
    - who's the (president|prime minister) of {country}
    - who runs {company}
    - mayor of {city}
    - who was the {ordinal} president of {country}
    - who's in charge of {org} now
    - who ruled {country} in {era}
    - governor {region} who is it
    - who came after {person}
    - is {person} still in office
    - who's the pope
    - who founded {brand}
    - does {country} have a king or queen
    - how long has {person} been leader
    - name the head of {company} before {person}
    - who represents {district} in parliament
    - which party governs {country} at the moment
- intent: ask_history
  samples: 30
  templates: |
    - what happened in {country} in {era}
    - when did {country} become independent
    - what happened on {date} in history
    - why was {landmark} built
    - history of {city} in brief
    - what caused the first world war
    - what was life like for a {job} in {era}
    - when did {person} come to power
    - what did {city} use to be called
    - why did {country} and {country} go to war
    - how did {festival} begin
    - who lived in {region} before the settlers came
    - {landmark} how old is it and who put it up
    - give me a timeline of {topic}
    - did people have {food} back in {era}
    - were {person} and {person} alive at the same time
- intent: ask_inventor
  samples: 30
  templates: |
    - who invented the {appliance}
    - when was the {vehicle} invented
    - who discovered {medicine}
    - did {person} really invent the {object}
    - where did {sport} originate
    - {instrument} who came up with it
    - what did {person} invent
    - which country first made {drink}
    - who thought of the internet
    - how was {material} discovered
    - who's the father of {subject}
    - was {food} invented in {city}
    - the first {object} ever who made it
    - i wonder who dreamed up {game}
    - who first described {symptom}
    - which came first the {appliance} or the {vehicle}
- intent: ask_capital
  samples: 30
  templates: |
    - what's the capital of {country}
    - {region} capital
    - is {city} the capital of {country}
    - which country has {city} as its capital
    - capital city {country} please
    - i always forget the capital of {region}
    - {country} is it {city} or {city} that's the capital
    - what was {country}'s capital in {era}
    - name all the state capitals
    - where does the {nationality} government sit
    - help with homework capitals of {country} and {country}
    - what's {city} the capital of
    - does {country} have more than one capital
    - and what's its capital
    - tell me {region}'s capital would you
    - when did {city} become the capital
- intent: ask_where_place_is
  samples: 30
  templates: |
    - where (is|exactly is) {landmark}
    - what country is {city} in
    - which continent {country}
    - is {city} in {region}
    - what countries border {country}
    - {landmark} is in which city
    - show me {country} on the globe
    - is {city} north or south of {city:reference}
    - what river runs through {city}
    - where's the equator
    - my {relative} is moving to {city} whereabouts is that
    - does {region} have a coast
    - which ocean is {country} in
    - {district} is part of what city
    - never heard of {city} {region} where is it
    - what's the nearest big town to {landmark}
- intent: ask_population
  samples: 30
  templates: |
    - how many people live in {city}
    - {country} population
    - is {city} bigger than {city:reference} by population
    - what was the population of {region} in {era}
    - {ordinal} most populous city in {country}
    - how many people are there in the world
    - roughly how many residents has {district} got
    - how many {language} speakers are there
    - does {city} have over {number} people
    - is {country}'s population growing or shrinking
    - population density {region} please
    - {city} {country} how many inhabitants
    - what share of {country} lives in {city}
    - which has more people {region} or {region}
    - how many {nationality} people live in {city}
    - give me the latest census figure for {city}
- intent: ask_landmark_size
  samples: 30
  templates: |
    - how (tall|high) is {landmark}
    - {landmark} height in {unit}
    - how big is {country}
    - what's the longest river in {country}
    - is {landmark} taller than {landmark:reference}
    - how deep is the ocean
    - highest mountain {region}
    - how many times would {country} fit into {country:reference}
    - how many steps are there up {landmark}
    - what's the area of {region} in {unit}
    - how far above sea level is {city}
    - {landmark} how long is it end to end
    - the {ordinal} largest lake in the world
    - is {landmark} more than {quantity}
    - how wide is {country} from coast to coast
    - tallest building in {city} and how tall
- intent: ask_country_custom
  samples: 30
  templates: |
    - what language do they speak in {country}
    - what's the currency (of|in) {country}
    - what does the {nationality} flag look like
    - how do they celebrate {festival} in {country}
    - {country} national dish
    - do people tip in {city}
    - which side of the road do they drive on in {country}
    - what's {region} known for
    - where is {language} spoken
    - which flag is {colour} and {colour}
    - is {sport} big in {country}
    - how do you greet someone politely over there
    - why do people eat {food} at {festival}
    - is the {animal} a symbol of {country}
    - what do you call someone from {city}
    - {nationality} wedding traditions tell me some
- intent: define_word
  samples: 30
  templates: |
    - what does {word} mean
    - define {word}
    - {word} (meaning|definition)
    - i just read the word {word} and have no idea what it is
    - {first_name} called me {word} what's that mean
    - look {word} up in the dictionary
    - what's meant by {word} in {subject}
    - difference between {word} and {word}
    - is {word} even a real word
    - use {word} in a sentence
    - what does that word mean
    - explain {word} in simple terms
    - {word} as a verb what's the sense
    - when {author} says {word} what does it mean
    - can you tell me what {word} is slang for
    - meaning of the word {word} please
- intent: spell_word
  samples: 30
  templates: |
    - how do (you|i) spell {word}
    - spell {word} [for me|slowly]
    - {word} spelling
    - is {word} one l or two
    - how is {city} spelt
    - what letter does {word} start with
    - i can never spell {food} help
    - give me {word} letter by letter
    - how many letters in {word}
    - spell that again
    - does {word} have a hyphen
    - what's the {nationality} spelling of {word}
    - i'm writing a card how do you write {first_name}
    - {actor} how's the surname spelled
    - is there an e on the end of {word}
    - can you spell out {animal} for my {relative}
- intent: pronounce_word
  samples: 30
  templates: |
    - how do you (pronounce|say) {word} properly
    - {word} pronunciation
    - say {word} slowly so i can copy
    - am i saying {city} right
    - where's the stress in {word}
    - how does {actor} pronounce the name
    - is there a silent letter in {word}
    - let me hear {word} in a {nationality} accent
    - how many syllables has {word} got
    - sound it out for me
    - i don't want to embarrass myself ordering {food} how's it said
    - the right way to say {brand}
    - pronounce {word} and then {word}
    - how do locals pronounce {landmark}
    - {author} how should that sound
    - break {word} into sounds for {first_name}
- intent: find_synonym
  samples: 30
  templates: |
    - another word for {word}
    - {word} synonyms
    - what's a fancier way to say {word}
    - i've used {word} {number} times give me an alternative
    - words that mean the same as {word}
    - thesaurus {word}
    - a {number} letter word meaning {word}
    - what could i put instead of {word} in an essay
    - is there a better word for that
    - something like {word} but more polite
    - is {word} interchangeable with {word}
    - list {number} synonyms of {word} please
    - {word} sounds too stiff what else works
    - what's a simpler term for {word}
    - need a {language} synonym for {word}
    - help me say {word} differently
- intent: find_antonym
  samples: 30
  templates: |
    - what's the opposite of {word}
    - {word} antonym
    - opposite word for {word} please
    - if something isn't {word} what is it
    - give me {number} antonyms for {word}
    - is {word} the opposite of {word}
    - what means the reverse of {word}
    - and the opposite
    - {first_name}'s worksheet wants the opposite of {word}
    - does {word} have an opposite
    - i need a word contrary to {word}
    - {word} flipped round what would that be
    - crossword says opposite of {word} {number} letters
    - tell me the antonym to {word} real quick
    - what's the other extreme from {mood}
    - not a synonym the opposite of {word}
- intent: find_rhyme
  samples: 30
  templates: |
    - what rhymes with {word}
    - {word} rhymes
    - does anything rhyme with {colour}
    - i'm writing a poem and need a rhyme for {first_name}
    - give me {number} words that rhyme with {animal}
    - do {word} and {word} rhyme
    - a two syllable rhyme for {word}
    - find a rhyme for that
    - my limerick ends in {city} what can go with it
    - near rhymes {word} please
    - something that sounds like {word} at the end for a song
    - help my {relative} rhyme {food}
    - rhyme {word} with something funny
    - list rhyming words for {object}
    - what would a rapper rhyme with {word}
    - {festival} card needs a line rhyming with {word}
- intent: explain_idiom
  samples: 30
  templates: |
    - what does {idiom} mean
    - {idiom} meaning
    - my {relative} said {idiom} and i didn't get it
    - where does the (saying|phrase) {idiom} come from
    - explain the expression {idiom} please
    - why do people say {idiom}
    - is {idiom} rude
    - when would you use {idiom}
    - {idiom} what's that supposed to mean
    - is that a figure of speech
    - is {idiom} the same as {idiom}
    - did {author} coin {idiom}
    - give me an example with {idiom} in it
    - english isn't my first language what is {idiom}
    - i heard {idiom} on {series} what were they getting at
    - know any sayings about a {animal}
- intent: ask_grammar
  samples: 30
  templates: |
    - what's the plural of {animal}
    - is {word} a noun or a verb
    - past tense of {word}
    - when do i use who and whom
    - is it a or an before {word}
    - how do you conjugate {word} in {language}
    - is {object} masculine or feminine in {language}
    - does {word} need a capital letter
    - what's the adjective from {word}
    - explain {language} word order
    - is it correct to say {message}
    - {word} what part of speech
    - which preposition goes after {word}
    - where does the apostrophe go with {first_name}
    - can you start a sentence with {word}
    - how many tenses does {language} have
- intent: translate_phrase
  samples: 30
  templates: |
    - how do (you|i) say {word} in {language}
    - translate {message} (to|into) {language}
    - {language} for {food}
    - {message} in {language} please
    - what's the {language} word for {animal}
    - i need to tell the {job} {message} in {language}
    - {language:source} to {language} {word}
    - put {message} into {language} for my {relative}
    - what would they call a {object} in {country}
    - translate that
    - say {number} in {language}
    - in {language} how would i ask for {drink}
    - what's {word} in {language:rejected} sorry {language}
    - is there a {language} equivalent of {idiom}
    - can you write {message} in {language} politely
    - wish {first_name} happy {festival} in {language}
    - {colour} {clothing} how's that go in {language}
- intent: start_interpreter
  samples: 30
  templates: |
    - be my {language} interpreter
    - translate between {language:source} and {language} as we talk
    - interpreter mode
    - the {job} only speaks {language} help us chat
    - start live translation {language}
    - i'm meeting {full_name} can you interpret into {language}
    - everything i say for the next {duration} repeat in {language}
    - listen to this {language:source} and tell me what they're saying
    - help me talk to my {nationality} {relative}
    - two way {language} please
    - we're at a {venue} in {city} and i need you to translate the conversation
    - turn on the translator
    - {first_name} speaks {language} i speak {language:source} go between us
    - can you translate {channel} live into {language}
    - keep interpreting but switch to {language}
    - conversation mode {language:source} {language}
- intent: start_lesson
  samples: 30
  templates: |
    - teach me some {language}
    - start my {subject} lesson
    - i want to learn {instrument} from scratch
    - {duration} of {language} practice on {app}
    - lesson {number} {language} please
    - show me how to play {song} on {instrument}
    - help {first_name} revise {subject} for {date}
    - carry on with my course
    - going to {country} soon let's do the basics of the language
    - crash course in {topic} go
    - can we practise ordering {food} in {language}
    - beginner {subject} class for my {relative}
    - open the {ordinal} unit of {programme}
    - i'm rusty at {subject} take me through it
    - time for {instrument} practice start the tutorial
    - walk me through {song} chords step by step
- intent: do_sum
  samples: 30
  templates: |
    - what's {number} (plus|minus|times) {number:operand}
    - {number} divided by {number:operand}
    - square root of {number}
    - add {number} and {number:operand} for me
    - take {number:operand} away from {number}
    - {number} squared is what
    - can you multiply {number} by {number:operand} real quick
    - if i have {number} sweets and eat {number:operand} how many are left
    - now double it
    - {number} to the power of {number:operand}
    - how many times does {number:operand} go into {number}
    - average of {number} {number} and {number}
    - is {number} a prime
    - split {amount} between {number:operand} people
    - what's half of {quantity}
    - check my maths {number} times {number:operand} equals {number:result}
- intent: work_out_percentage
  samples: 30
  templates: |
    - what's {percent} of {number}
    - {percent} off {amount}
    - add a {percent} tip to {amount}
    - {number} out of {number:total} as a percentage
    - the {clothing} is {amount} with {percent} off what do i pay
    - what's {percent} as a fraction
    - increase {number} by {percent}
    - from {amount:old} to {amount} is what percent rise
    - what's that in percent
    - {first_name} got {number} of {number:total} in {subject} what percent is that
    - {amount} plus {percent} tax comes to
    - if {number} is {percent} what's the whole
    - work out {percent} interest on {amount} over {duration}
    - knock {percent} from {number} please
    - how much is {percent} of {quantity}
    - turn {percent} into a decimal
- intent: convert_unit
  samples: 30
  templates: |
    - convert {quantity} (to|into) {unit}
    - how many {unit} in {quantity}
    - {quantity} in {unit}
    - what's {temperature} in (fahrenheit|celsius)
    - the recipe says {quantity} of {food} what's that in {unit}
    - {amount} is how many {unit}
    - {unit:source} to {unit} how do i convert
    - is {quantity} more than {quantity:reference}
    - what's that in metric
    - how many minutes is {duration}
    - change {number} {unit:source} over to {unit} please
    - i only understand {unit} so what's {quantity}
    - {number} in roman numerals
    - give me {quantity} as {unit} rounded off
    - how many {unit} make one {unit:source}
    - {quantity} equals what in {unit:rejected} no {unit}
- intent: explain_science
  samples: 30
  templates: |
    - how does a {appliance} work
    - explain {topic} like i'm {number}
    - what causes {weather}
    - what's {material} made of
    - at what temperature does {material} melt
    - what does the {body_part} do
    - how does {medicine} work in the body
    - what is photosynthesis
    - why does {food} go off
    - the science behind {topic} briefly
    - does {material} conduct electricity
    - what was {person}'s theory in plain words
    - how does a {plant} reproduce
    - what happens to water at {temperature}
    - i don't get how a {vehicle} moves what's the physics
    - basic laws of {subject} what are they
- intent: ask_space
  samples: 30
  templates: |
    - how far away is the moon
    - can i see the space station from {city} {date}
    - what's the {ordinal} planet from the sun
    - when's the next eclipse in {country}
    - what's that bright star at {time}
    - how much would {quantity} weigh on mars
    - is there a meteor shower {date}
    - did {person} go to space
    - how long would a {vehicle} take to reach the sun
    - which planet has {number} moons
    - when is {company} launching its next rocket
    - northern lights {region} any chance {date}
    - has a {animal} ever been in orbit
    - why does mars look {colour}
    - moon phase {date} please
    - how far does light travel in {duration}
- intent: ask_animal_fact
  samples: 30
  templates: |
    - what does a {animal} eat
    - how long does a {animal} live
    - {animal} facts [please]
    - is a {animal} faster than a {animal:reference}
    - where in {country} would you find a wild {animal}
    - what's a baby {animal} called
    - can a {animal} swim
    - biggest animal in the world
    - does a {animal} really weigh {quantity}
    - is the {animal} endangered
    - my {relative} wants to know if a {animal} lays eggs
    - how does a {animal} cope with {weather}
    - would a {animal} eat {plant}
    - {animal} mammal or not
    - how many legs has a {animal} got
    - who'd win a {animal} or a {animal:reference}
- intent: make_animal_sound
  samples: 30
  templates: |
    - what (sound|noise) does a {animal} make
    - do a {animal}
    - what does the {animal} say
    - {animal} sound please
    - can you go like a {animal} for {first_name}
    - let me hear a baby {animal}
    - pretend you're a {animal}
    - do some farm animals
    - what does a {instrument} sound like
    - make a {vehicle} noise
    - now a {animal} and then a {animal}
    - my {relative} has never heard a {animal} play one
    - roar like a {animal} really loud
    - how does a {animal} go
    - do the {animal} one {number} more times
    - i want the angry {animal} noise again
- intent: child_why_question
  samples: 30
  templates: |
    - why is the sky blue
    - why do i have to eat {food}
    - how come a {animal} can't talk
    - where does the {weather} come from
    - why does my {body_part} feel funny when i spin
    - does a {animal} have a {relative}
    - why is {plant} {colour}
    - where does the sun go at night
    - is {cartoon} real
    - why do i have to go to bed at {time}
    - um why can't i drive a {vehicle}
    - who lives inside the {appliance}
    - if i dig a really big hole will i get to {country}
    - why is my {relative} so old
    - what does a {job} do all day
    - why isn't it {festival} all the time
    - but why do we wear {clothing}
- intent: ask_quote
  samples: 30
  templates: |
    - give me a {person} quote
    - who said {idiom}
    - famous lines from {film}
    - quote of the day
    - something {mood} that {author} once said
    - what did {person} say about {word}
    - what's the opening sentence of {book}
    - i need a quotation on {topic} for a speech
    - {actor}'s catchphrase in {series} what is it
    - did {person} really say {idiom}
    - {nationality} proverb please
    - what were {person}'s last words
    - inspire me with some words from a great {sport} coach
    - a line from {author} {book} for my {relative}'s card
    - how does that speech in {film} go
    - best {host} quotes read me {number}
