//! English word lists. Phrases are in the text stage's normal form, with `|` between them.

use crate::lang::Axis;

pub const POLITE_OPENINGS: &str = "can you|could you|would you|will you|can u|i want you to|\
    i want to|i wanna|i need you to|i need to|i d like you to|i d like to|i would like to|\
    i would like you to|let s|go ahead and|why don t you|just|now|kindly|hey|ok|okay|olly|alexa";
pub const POLITE_CLOSINGS: &str = "for me|thanks|thank you|right now|now|will you|would you";
pub const VERBS: &str = "activate|add|adjust|answer|boil|book|boost|brew|brighten|bring|bump|buy|\
    call|cancel|change|clean|clear|close|continue|cook|crank|create|cut|deactivate|decrease|delete|\
    dial|dim|disable|draw|drop|enable|end|erase|extend|fire|flip|hang|increase|kill|lock|lower|make|\
    move|mute|navigate|open|order|pause|play|post|preheat|put|raise|reduce|remind|remove|repeat|\
    reset|restart|resume|rewind|roll|run|schedule|send|set|shuffle|shut|silence|skip|slow|snooze|\
    start|stop|switch|take|turn|tweet|unlock|unmute|vacuum|wake|warm";
/// Start the object of a verb.
pub const OBJECTS: &str = "the|my|a|an|some|me|it|this|that|up the|down the|on the|off the";
pub const FUNCTION_WORDS: &str = "i|we|you|he|she|it|they|the|a|an|my|this|that|there|in|on|at|to|\
    for|from|with|of|by|after|before|if|and|but|so|no|not|never|don|all|every|half|off|up|down|\
    out|too|more|less|time|today|tomorrow|tonight|yes|about|enough|back";
pub const LIGHT_WORDS: &str = "turn|switch|set|put|make|get|give|go|let|can|could|would|like|want|need|\
    s|is|bit|little|now|your";
pub const STEP_VERBS: &str = "raise|lower|increase|decrease|reduce|turn|bump|drop|bring|extend|cut";
pub const STEP_LINKS: &str = "by|add|another|up|down|extra";
pub const ASKING: &str = "what|whats|when|where|who|whose|which|why|how|is|are|am|was|were|do i|\
    do you|do we|does|did|has|have i|have you|have we|will it|will i|will there|will the|should|\
    isn t|aren t|didn t|doesn t|any";
pub const SUBJECTS: &str = "i|we|he|she|they|it|the|that|this|there|my|his|her|our|their|tom|mary|\
    you re|you are|you were|a|nobody|everyone|everybody|someone|people";
/// Make a remark a wish or a complaint.
pub const WISHES: &str = "want|need|like|wanna|wish|too|can t|cannot|should|must|let|could use|\
    cold|hot|dark|loud|quiet|bright|freezing|time";
pub const COMPOUNDING: &str = "if|when|once|unless|until|after|before|while|except|but|no|not|t|\
    never|sorry|actually|wait|mean|and|then|so|instead";
pub const DANGLING: &str = "the|a|an|my|to|for|at|by|and|of|with|some|turn|switch|set|put|make";

#[rustfmt::skip]
pub const IRREGULAR: &[[&str; 3]] = &[
    ["bring", "brought", "brought"], ["buy", "bought", "bought"], ["cut", "cut", "cut"],
    ["draw", "drew", "drawn"], ["find", "found", "found"], ["get", "got", "got"],
    ["give", "gave", "given"], ["go", "went", "gone"], ["hang", "hung", "hung"],
    ["hear", "heard", "heard"], ["hold", "held", "held"], ["keep", "kept", "kept"],
    ["leave", "left", "left"], ["make", "made", "made"], ["put", "put", "put"],
    ["read", "read", "read"], ["reset", "reset", "reset"], ["rewind", "rewound", "rewound"],
    ["run", "ran", "run"], ["send", "sent", "sent"], ["set", "set", "set"],
    ["shut", "shut", "shut"], ["take", "took", "taken"], ["tell", "told", "told"],
    ["wake", "woke", "woken"], ["write", "wrote", "written"], ["begin", "began", "begun"],
];

#[rustfmt::skip]
pub const OPPOSITES: &[Axis] = &[
    &[
        ["on", "off"], ["start", "stop"], ["start", "cancel"], ["start", "end"], ["begin", "stop"],
        ["enable", "disable"], ["activate", "deactivate"], ["activate", "cancel"], ["run", "stop"],
        ["fire up", "shut down"], ["power up", "power down"], ["turn on", "kill"],
        ["engage", "disengage"], ["start", "halt"],
    ],
    &[["open", "close"], ["open", "shut"], ["roll down", "roll up"], ["unfold", "fold"], ["extend", "retract"]],
    &[
        ["up", "down"], ["raise", "lower"], ["increase", "decrease"], ["increase", "reduce"],
        ["higher", "lower"], ["more", "less"], ["louder", "quieter"], ["faster", "slower"],
        ["speed up", "slow down"], ["brighter", "dimmer"], ["brighten", "dim"], ["warmer", "cooler"],
        ["hotter", "colder"], ["hotter", "cooler"], ["stronger", "weaker"], ["harder", "softer"],
        ["boost", "drop"], ["steeper", "flatter"], ["bigger", "smaller"], ["longer", "shorter"],
        ["raise", "drop"], ["bump up", "bring down"],
    ],
    &[["lock", "unlock"], ["locked", "unlocked"], ["secure", "release"], ["arm", "disarm"], ["lock", "open"]],
    &[["pause", "resume"], ["pause", "unpause"], ["pause", "continue"], ["mute", "unmute"]],
    &[
        ["add", "remove"], ["add", "delete"], ["create", "delete"], ["book", "cancel"],
        ["order", "cancel"], ["save", "delete"], ["connect", "disconnect"], ["pair", "unpair"],
        ["show", "hide"], ["subscribe", "unsubscribe"], ["fill", "drain"], ["fill", "empty"],
    ],
    &[["next", "previous"], ["forward", "back"], ["forward", "backward"], ["forwards", "backwards"]],
];

pub const APPLIANCES: &str = "air conditioner/air conditioning/aircon/air con/ac/a c/climate|\
    heater/heating/heat/radiator/thermostat/furnace/boiler|oven/cooker/stove/range/grill|hob/cooktop/stove|\
    microwave|dishwasher|washing machine/washer/wash/laundry|dryer/tumble dryer|fridge/refrigerator/freezer|\
    kettle|toaster|blender/mixer|coffee machine/coffee maker/espresso machine|air fryer/fryer|\
    slow cooker/pressure cooker/rice cooker/cooker/pot|range hood/cooker hood/hood/extractor/fan|\
    tv/television/telly/screen|radio/stereo/speaker/music|volume/sound/mute|movie/film/video|phone|\
    living room lights/bedroom/kitchen/living room/room/hall|bedroom lamp/bedroom/kitchen/living room/room/hall|projector/screen|printer|computer/laptop|\
    router/wifi|camera|doorbell|vacuum/hoover/robot/roomba|lawn mower/mower|sprinklers/sprinkler/irrigation|\
    pump|hot tub/jacuzzi/spa|sauna|shower|bath/bathtub/tub|water heater/hot water|humidifier|dehumidifier|\
    air purifier/purifier|fan/ceiling fan/blower|lights/light/lamp/lighting/headlights|curtains/curtain/blinds/shades|\
    window/windows|garage door/garage/gate|door/doors|front door/back door|treadmill/belt|\
    exercise bike/bike|rowing machine/rower|massage chair/chair/seat/recliner|electric blanket/blanket|\
    bed/mattress|desk|fireplace/fire|iron|hair dryer|toothbrush|bottle warmer/warmer|baby monitor/monitor|\
    feeder|fish tank/aquarium|car/engine|wipers|sunroof/roof|trunk/boot/tailgate|charger|plug/socket|\
    alarm|xbox/playstation/console|ice maker|bread maker|toilet|scooter|drone";
