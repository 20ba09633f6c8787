# The schema of both shipped models: every intent, the slots that it may have, and every slot.
# The examples are model-written: Chinese, then English.
nlu:

# Music and playback
- intent: play_music
  description: Plays music
  example: [来一首周杰伦的晴天, put on some jazz in the kitchen]
  takes: [song_name, artist_name, music_genre, music_album, playlist_name, music_descriptor, player_setting, media_type, app_name, house_place, time, date, timeofday, general_frequency]
- intent: play_radio
  description: Plays a radio station
  example: [我想听交通广播, tune in to radio four]
  takes: [radio_name, music_genre, person, app_name, media_type, device_type, house_place, time, date, timeofday, general_frequency]
- intent: play_podcasts
  description: Plays a podcast
  example: [放一期故事FM的播客, put on the latest radiolab podcast]
  takes: [podcast_name, podcast_descriptor, player_setting, person, house_place, time, date, timeofday, general_frequency]
- intent: play_audiobook
  description: Plays an audiobook or a story
  example: [来一段单田芳的评书, read me the hobbit]
  takes: [audiobook_name, audiobook_author, artist_name, player_setting, media_type, app_name, house_place, time, date, timeofday, general_frequency]
- intent: play_game
  description: Starts a game
  example: [咱们来玩成语接龙, how about a round of twenty questions]
  takes: [game_name, game_type, time, date, timeofday, general_frequency]
- intent: playback_pause
  description: Pauses what is playing
  example: [先暂停一下, pause it for a moment]
  takes: [house_place, time, date, timeofday, general_frequency]
- intent: playback_resume
  description: Resumes what was paused
  example: [接着放吧, carry on playing]
  takes: [house_place, time, date, timeofday, general_frequency]
- intent: playback_stop
  description: Stops what is playing
  example: [别唱了, stop the music in the bedroom]
  takes: [house_place, time, date, timeofday, general_frequency]
- intent: playback_next
  description: Goes to the next track
  example: [切到下一首, skip this one]
  takes: [house_place, time, date, timeofday, general_frequency]
- intent: playback_previous
  description: Goes to the previous track
  example: [回到上一首, go back a track]
  takes: [house_place, time, date, timeofday, general_frequency]
- intent: playback_forward
  description: Seeks forward within a track
  example: [快进三十秒, jump ahead thirty seconds]
  takes: [duration, house_place, time, date, timeofday, general_frequency]
- intent: playback_back
  description: Seeks back within a track
  example: [往回倒十秒, rewind ten seconds]
  takes: [duration, house_place, time, date, timeofday, general_frequency]
- intent: music_settings
  description: Sets shuffle or repeat
  example: [改成单曲循环, switch shuffle on]
  takes: [player_setting, media_type, time, date, timeofday, general_frequency]
- intent: music_query
  description: Asks about the music
  example: [现在放的这首是谁唱的, whose song is this one]
  takes: [artist_name, song_name, music_genre, music_album, date]
- intent: music_likeness
  description: Says that the owner likes some music
  example: [这首真好听，收藏一下, this one is a favourite of mine]
  takes: [music_genre, artist_name, song_name, music_descriptor]
- intent: music_dislikeness
  description: Says that the owner dislikes some music
  example: [这首歌真难听, I really can't stand this tune]
  takes: [music_descriptor]

# Volume
- intent: audio_volume_up
  description: Raises the volume, by an amount or by none
  example: [声音再大两格, a couple of notches louder]
  takes: [change_amount, device_type, house_place, time, date, timeofday, general_frequency]
- intent: audio_volume_down
  description: Lowers the volume, by an amount or by none
  example: [音量减两格, take the volume down two notches]
  takes: [change_amount, device_type, house_place, time, date, timeofday, general_frequency]
- intent: audio_volume_set
  description: Sets the volume to a level
  example: [音量降到三十, put the volume at thirty]
  takes: [level, device_type, house_place, time, date, timeofday, general_frequency]
  required: [level]
- intent: audio_volume_mute
  description: Mutes the sound
  example: [把声音静音吧, put yourself on mute]
  takes: [device_type, house_place, time, date, timeofday, general_frequency]
- intent: audio_volume_unmute
  description: Brings the sound back
  example: [把静音取消掉, take it off mute]
  takes: [device_type, house_place, time, date, timeofday, general_frequency]
- intent: audio_volume_query
  description: Asks how loud the volume is
  example: [现在音量是几, what is the volume at]
  takes: [device_type, house_place, time, date, timeofday, general_frequency]
- intent: audio_volume_other
  description: Asks about the volume with no direction or level
  example: [音量帮我调一调, the volume needs adjusting]
  takes: [time, date, timeofday, general_frequency]

# Alarms
- intent: alarm_set
  description: Sets an alarm
  example: [明天早上七点叫我, wake me at seven tomorrow]
  takes: [time, date, timeofday, general_frequency, event_name]
  required: [time]
- intent: alarm_remove
  description: Removes an alarm
  example: [明早的闹钟不要了, scrap tomorrow's alarm]
  takes: [time, date, timeofday, general_frequency, event_name, alarm_type]
- intent: alarm_query
  description: Asks which alarms are set
  example: [我明天定了几点的闹钟, when does my next alarm go off]
  takes: [time, date, timeofday, general_frequency, event_name, alarm_type]
- intent: alarm_change
  description: Moves an alarm to a new time
  example: [把七点的闹钟改到八点, move my seven o'clock alarm to eight]
  takes: [time, date, timeofday, old_time, general_frequency]
  required: [time]
- intent: alarm_snooze
  description: Snoozes a ringing alarm
  example: [让我再睡五分钟, snooze for five minutes]
  takes: [duration]

# Timers
- intent: timer_set
  description: Starts a timer
  example: [煮蛋计时八分钟, start an eight minute egg timer]
  takes: [duration, timer_name]
  required: [duration]
- intent: timer_cancel
  description: Cancels a timer
  example: [倒计时不要了, cancel the pasta timer]
  takes: [timer_name]
- intent: timer_query
  description: Asks how long a timer has left
  example: [倒计时还剩多久, how long is left on the timer]
  takes: [timer_name]
- intent: timer_pause
  description: Pauses a timer
  example: [计时先暂停, pause the oven timer]
  takes: [timer_name]
- intent: timer_resume
  description: Resumes a paused timer
  example: [继续计时, start the timer going again]
  takes: [timer_name]
- intent: timer_add
  description: Adds time to a timer
  example: [倒计时再加十分钟, add ten minutes to the timer]
  takes: [duration, timer_name]
  required: [duration]
- intent: timer_subtract
  description: Takes time off a timer
  example: [倒计时减两分钟, take two minutes off the timer]
  takes: [duration, timer_name]
  required: [duration]

# Calendar and reminders
- intent: calendar_set
  description: Adds an event or a reminder
  example: [周五下午三点提醒我取快递, remind me on friday to collect the parcel]
  takes: [time, date, timeofday, general_frequency, event_name, person, relation, place_name, meal_type]
- intent: calendar_remove
  description: Removes an event or a reminder
  example: [把周五取快递的提醒删了, take friday's haircut off my calendar]
  takes: [time, date, timeofday, general_frequency, event_name, person, relation, place_name, meal_type]
- intent: calendar_query
  description: Asks about events or reminders
  example: [我周五下午有啥安排, have I got anything on friday afternoon]
  takes: [time, date, timeofday, general_frequency, event_name, person, relation, place_name, meal_type, sport_type]

# Lists
- intent: lists_createoradd
  description: Makes a list or adds to one
  example: [购物清单里加上酱油, put soy sauce on the shopping list]
  takes: [item, list_name, date]
- intent: lists_remove
  description: Removes a list or an item of one
  example: [把酱油从购物清单里划掉, cross soy sauce off the shopping list]
  takes: [item, list_name, date]
- intent: lists_query
  description: Asks about lists or what is on one
  example: [购物清单里有酱油吗, is soy sauce on the shopping list]
  takes: [item, list_name, date]

# Lights
- intent: iot_hue_lighton
  description: Switches a light on
  example: [把书房的台灯打开, switch on the lamp in the study]
  takes: [device_type, house_place, time, date, timeofday, general_frequency]
- intent: iot_hue_lightoff
  description: Switches a light off
  example: [把书房的台灯关了, switch off the lamp in the study]
  takes: [device_type, house_place, time, date, timeofday, general_frequency]
- intent: iot_hue_lightup
  description: Brightens a light, by an amount or by none
  example: [书房的灯再亮一点, make the study a bit brighter]
  takes: [device_type, house_place, change_amount, time, date, timeofday, general_frequency]
- intent: iot_hue_lightdim
  description: Dims a light, by an amount or by none
  example: [书房的灯再暗一点, dim the study by ten percent]
  takes: [device_type, house_place, change_amount, time, date, timeofday, general_frequency]
- intent: iot_hue_lightchange
  description: Sets a light to a brightness or a colour
  example: [台灯亮度调到一半, turn the study lamp orange]
  takes: [device_type, house_place, level, color_type, time, date, timeofday, general_frequency]

# Plugs and other devices
- intent: iot_wemo_on
  description: Switches on a plug or socket that is named as one
  example: [把阳台的插座打开, switch on the plug in the hall]
  takes: [device_type, house_place, time, date, timeofday, general_frequency]
- intent: iot_wemo_off
  description: Switches off a plug or socket that is named as one
  example: [把阳台的插座关了, switch off the plug in the hall]
  takes: [device_type, house_place, time, date, timeofday, general_frequency]
- intent: iot_device_on
  description: Switches on or opens any other device
  example: [把卧室空调打开, switch on the bedroom fan]
  takes: [device_type, house_place, time, date, timeofday, general_frequency]
  required: [device_type]
- intent: iot_device_off
  description: Switches off or closes any other device
  example: [把窗帘拉上, switch off the telly]
  takes: [device_type, house_place, time, date, timeofday, general_frequency]
  required: [device_type]
- intent: iot_device_set
  description: Sets a device to a level, a temperature or a mode
  example: [空调设成二十五度, put the thermostat at twenty degrees]
  takes: [device_type, house_place, level, temperature, mode, time, date, timeofday, general_frequency]
- intent: iot_device_up
  description: Makes a device warmer or faster
  example: [空调调高两度, speed the fan up a bit]
  takes: [device_type, house_place, change_amount, time, date, timeofday, general_frequency]
- intent: iot_device_down
  description: Makes a device cooler or slower
  example: [风扇慢一点, turn the heating down two degrees]
  takes: [device_type, house_place, change_amount, time, date, timeofday, general_frequency]
- intent: iot_lock
  description: Locks a door
  example: [把大门锁上, lock the back door]
  takes: [device_type, house_place, time, date, timeofday, general_frequency]
- intent: iot_unlock
  description: Unlocks a door
  example: [把大门的锁打开, unlock the back door]
  takes: [device_type, house_place, time, date, timeofday, general_frequency]
  confirm: true
- intent: iot_query
  description: Asks about a device's state or a room's sensor
  example: [阳台的灯还开着吗, how warm is it in the nursery]
  takes: [device_type, house_place, time, date, timeofday, general_frequency]
- intent: iot_scene
  description: Starts a scene
  example: [切到回家模式, start the movie time scene]
  takes: [scene_name, house_place, time, date, timeofday, general_frequency]
  required: [scene_name]
- intent: iot_cleaning
  description: Starts the vacuum
  example: [让扫地机扫一下书房, send the robot vacuum round the hall]
  takes: [device_type, house_place, time, date, timeofday, general_frequency]
- intent: iot_coffee
  description: Makes coffee
  example: [给我来杯拿铁, brew me a flat white]
  takes: [coffee_type, device_type, house_place, time, date, timeofday, general_frequency]

# Calls
- intent: phone_call
  description: Calls a person or a number
  example: [给外婆打个电话, give grandma a ring]
  takes: [person, relation, phone_number]
- intent: phone_answer
  description: Answers a call
  example: [接一下电话, pick up the call]
  takes: []
- intent: phone_hangup
  description: Ends or declines a call
  example: [把电话挂了, hang up the phone]
  takes: []

# Weather, time and news
- intent: weather_query
  description: Asks about the weather
  example: [后天杭州下不下雨, will leeds get rain on saturday]
  takes: [time, date, timeofday, place_name, weather_descriptor]
- intent: datetime_query
  description: Asks the time or the date
  example: [这会儿几点啦, have you got the time in lisbon]
  takes: [time, date, timeofday, place_name, time_zone, event_name]
- intent: datetime_convert
  description: Converts a time between zones
  example: [北京晚上八点是巴黎几点, what is eight pm in leeds in tokyo time]
  takes: [time, date, timeofday, place_name, time_zone]
- intent: news_query
  description: Asks for news
  example: [播一下今天的科技新闻, catch me up on the science news]
  takes: [news_topic, media_type, place_name, person, time, date, timeofday]

# Questions
- intent: qa_maths
  description: Asks for a calculation
  example: [三十七乘以十二得多少, what is thirty seven times twelve]
  takes: []
- intent: qa_factoid
  description: Asks for a fact
  example: [黄河有多长, how deep is loch ness]
  takes: [person, artist_name, place_name, event_name, date]
- intent: qa_definition
  description: Asks what a word means
  example: [踌躇是什么意思, what does petrichor mean]
  takes: [definition_word]
- intent: qa_currency
  description: Asks for an exchange rate
  example: [一百欧元能换多少人民币, how many yen do I get for fifty pounds]
  takes: [currency_name, date]
- intent: qa_stock
  description: Asks about shares
  example: [茅台今天涨了没有, how are tesco shares doing]
  takes: [business_name, news_topic, date]

# Chat
- intent: general_greet
  description: Greets the speaker, and asks for nothing
  example: [你好呀, hello there]
  takes: [date]
- intent: general_joke
  description: Asks for a joke
  example: [说个冷笑话听听, got any jokes about penguins]
  takes: [joke_type, relation]
- intent: general_quirky
  description: Any other talk, on which nothing is done
  example: [你会做梦吗, do you ever dream]
  takes: [time, date, timeofday, person, relation, place_name, event_name, meal_type]

# Cooking and takeaways
- intent: cooking_recipe
  description: Asks how to cook something
  example: [红烧排骨怎么做, how do I make a leek risotto]
  takes: [food_type, drink_type, ingredient, cooking_type, meal_type]
- intent: cooking_query
  description: Asks another question about cooking
  example: [剩米饭能做点什么, what could I do with leftover rice]
  takes: [food_type, meal_type]
- intent: takeaway_order
  description: Orders food
  example: [帮我点一份酸菜鱼外卖, get a lamb curry delivered]
  takes: [food_type, business_name, business_type, order_type, meal_type, app_name, time, date, timeofday]
- intent: takeaway_query
  description: Asks about a takeaway or an order
  example: [我的酸菜鱼送到哪儿了, how far away is my curry]
  takes: [food_type, business_name, business_type, order_type]

# Email and social media
- intent: email_sendemail
  description: Sends or answers an email
  example: [发邮件告诉王磊我会晚到, email priya that I am running late]
  takes: [person, relation, email_address, event_name, place_name, meal_type, time, date, timeofday]
- intent: email_query
  description: Asks about email
  example: [王磊回我邮件了没有, has priya emailed me back]
  takes: [person, relation, email_folder, event_name, business_name, time, date, timeofday]
- intent: email_addcontact
  description: Adds a contact
  example: [把王磊存进通讯录, save priya as a contact]
  takes: [person, relation, email_address, personal_info]
- intent: email_querycontact
  description: Asks about a contact
  example: [王磊的手机号是多少, what address do I have for priya]
  takes: [person, relation, personal_info]
- intent: social_post
  description: Posts to social media
  example: [发条微博说我到家了, tweet that I have landed]
  takes: [media_type, business_name, person, relation, event_name, date]
- intent: social_query
  description: Asks about social media
  example: [朋友圈有什么新动态, has priya posted anything lately]
  takes: [media_type, person, relation, time, date, timeofday]

# Going out and travel
- intent: recommendation_events
  description: Asks what is on
  example: [周末杭州有什么展览, what is on in leeds on saturday]
  takes: [place_name, event_name, business_type, time, date, timeofday]
- intent: recommendation_locations
  description: Asks for a place to go
  example: [附近哪家面馆好吃, find a decent bakery round here]
  takes: [business_type, business_name, place_name, food_type, meal_type]
- intent: recommendation_movies
  description: Asks for a film to see
  example: [最近有什么喜剧片值得看, suggest a comedy for tonight]
  takes: [movie_name, movie_type, place_name, business_type, event_name, time, date, timeofday]
- intent: transport_query
  description: Asks for a route or a timetable
  example: [去苏州的末班高铁是几点, when is the last train to york]
  takes: [place_name, transport_type, transport_name, business_name, time, date, timeofday]
- intent: transport_ticket
  description: Books a ticket
  example: [订一张周五去苏州的高铁票, get me a rail ticket to york for friday]
  takes: [place_name, transport_type, transport_name, transport_descriptor, time, date, timeofday]
- intent: transport_taxi
  description: Books a taxi
  example: [叫辆车去虹桥机场, get me a cab to the hospital]
  takes: [transport_type, transport_agency, place_name, time, date, timeofday]
- intent: transport_traffic
  description: Asks about traffic
  example: [三环现在堵不堵, is the ring road jammed]
  takes: [place_name, time, date, timeofday]

# Slots of time
- slot: time
  description: A clock time, or a delay from now
  type: datetime
- slot: date
  description: A day
  type: datetime
- slot: timeofday
  description: A part of the day
  type: datetime
- slot: old_time
  description: The time that an alarm had before the change
  type: datetime
- slot: general_frequency
  description: How something repeats
  type: recurrence
- slot: duration
  description: A length of time
  type: duration
- slot: time_zone
  description: A time zone

# Slots of amount
- slot: level
  description: A target volume, brightness or step
  type: amount
  range: [0, 100]
- slot: change_amount
  description: A step up or down
  type: amount
- slot: temperature
  description: A target temperature
  type: temperature
  range: [5, 95]

# Slots of the home
- slot: house_place
  description: A room or part of the home
- slot: device_type
  description: A device or kind of lamp
- slot: color_type
  description: A colour of light
- slot: mode
  description: A device's mode, such as cooling
- slot: scene_name
  description: The name of a scene
- slot: coffee_type
  description: A kind of coffee

# Slots of music and media
- slot: song_name
  description: A song's title
- slot: artist_name
  description: A singer, band or performer
- slot: music_genre
  description: A genre of music
- slot: music_album
  description: An album's title
- slot: music_descriptor
  description: A mood or quality of music
- slot: playlist_name
  description: A playlist's name
- slot: player_setting
  description: A way of playing, such as shuffle
- slot: radio_name
  description: A radio station or programme
- slot: podcast_name
  description: A podcast's name
- slot: podcast_descriptor
  description: Which episode or kind of podcast
- slot: audiobook_name
  description: A book's or story's title
- slot: audiobook_author
  description: A book's author
- slot: game_name
  description: A game's name
- slot: game_type
  description: A kind of game
- slot: movie_name
  description: A film's title
- slot: movie_type
  description: A kind of film
- slot: media_type
  description: A medium, news outlet or social network
- slot: app_name
  description: An app or service

# Slots of alarms, timers, events and lists
- slot: alarm_type
  description: A kind of alarm, such as wake-up
- slot: timer_name
  description: What a timer is for
- slot: event_name
  description: An event, or what to be reminded of
- slot: sport_type
  description: A sport
- slot: list_name
  description: A list's name
- slot: item
  description: An entry of a list

# Slots of people
- slot: person
  description: A person's name
- slot: relation
  description: A person by relation, such as mum
- slot: phone_number
  description: A telephone number
- slot: email_address
  description: An email address
- slot: email_folder
  description: A mail folder
- slot: personal_info
  description: A detail of a contact, such as the address

# Slots of food
- slot: food_type
  description: A dish or cuisine
- slot: drink_type
  description: A drink
- slot: ingredient
  description: An ingredient
- slot: cooking_type
  description: A way of cooking
- slot: meal_type
  description: A meal, such as lunch
- slot: order_type
  description: Delivery or collection

# Slots of places and travel
- slot: place_name
  description: A town, country or other place
- slot: business_name
  description: A company's or shop's name
- slot: business_type
  description: A kind of business
- slot: transport_type
  description: A means of transport
- slot: transport_agency
  description: A taxi or transport company
- slot: transport_name
  description: A named line or service
- slot: transport_descriptor
  description: A kind of ticket or journey

# Slots of questions
- slot: weather_descriptor
  description: A kind of weather, or something that it calls for
- slot: news_topic
  description: A subject in the news
- slot: definition_word
  description: The word to define
- slot: currency_name
  description: A currency
- slot: joke_type
  description: A kind of joke
