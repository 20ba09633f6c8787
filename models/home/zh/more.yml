# Model-written and model-labelled.
language: zh
nlu:
- lookup: x_room
  examples: |
    - 客厅
    - 卧室
    - 厨房
    - 书房
    - 阳台
    - 卫生间
    - 主卧
    - 次卧
    - 餐厅
    - 走廊
    - 玄关
    - 儿童房
- lookup: x_delay
  examples: |
    - 过五分钟
    - 过十分钟
    - 过20分钟
    - 过三分钟
    - 过半小时
    - 过十五分钟
    - 过一个小时
    - 等五分钟
    - 等十分钟
    - 等20分钟
    - 等三分钟
    - 等半小时
    - 等十五分钟
    - 等一个小时
    - 再过五分钟
    - 再过十分钟
    - 再过20分钟
    - 再过三分钟
    - 再过半小时
    - 再过十五分钟
    - 再过一个小时
- intent: audio_volume_up
  samples: 8
  examples: |
    - 你没吃饭啊这么小声
    - 竖着耳朵都听不见
  templates: |
    - (声儿|声音|音量|动静)(忒|有点|也太|咋这么)(小|低|轻)
    - (声儿|声音)不够(大|响|亮堂)
    - 你(唱得|说话)(跟蚊子叫似的|跟说悄悄话似的|有气无力的)
    - (我耳朵背|岁数大了|离得远|油烟机响着)(听不清|听不真|听不着)
    - 这么小声(谁听得见|给谁听呢|咋听啊)
    - (声儿|音量)往大了(调调|整|拧拧)
    - (我在炒菜|外头装修呢|水声太大|奶奶听不见)(声儿|声音)大[点|一点|点儿|一些](change_amount)
    - 给我把声儿(放开|整大|弄响)[点|一点|点儿|一些](change_amount)
- intent: audio_volume_down
  samples: 8
  templates: |
    - (声儿|声音|音量|动静)(忒|有点|也太|咋这么)(大|高|响)
    - (吵|震)得我(脑仁疼|脑瓜子嗡嗡的|心慌|耳朵疼)
    - (耳朵|耳膜)(都快|要)(震聋|炸|震破)了
    - 房顶都(快|要)掀了
    - 这么大声(干啥|吓死人|谁受得了)
    - (震|吵|闹腾)死[个人]了
    - (声儿|音量)往小了(调调|整|拧拧)
    - (孩子刚睡着|都十一点了|楼下找上来了|爸在书房开会)(声儿|声音)小[点|一点|点儿|一些](change_amount)
    - 给我把声儿(压低|整小|收)[点|一点|点儿|一些](change_amount)
- intent: playback_next
  samples: 8
  templates: |
    - 这(歌|首|曲子)(忒|太|也太|有点)(难听|土|丧|磨叽)[了]
    - 这(歌|首)(难听|腻歪|无聊)死了
    - 这(首|歌)(听得我耳朵起茧了|听八百遍了|跟念经似的|不对我胃口)
    - (怎么|咋)又是这首
    - (唱的啥玩意儿|听得想睡觉|这个不中听)(换一个|切了|下一首)
- intent: playback_stop
  samples: 8
  templates: |
    - (别|甭)(嚎|叨叨|哼唧|念叨)了
    - (听够了|听烦了|不想听了)让我(清静清静|耳根子歇歇)
    - 唱得我(心烦|头都大了)(别唱了|关了吧)
    - (收音机|广播|故事|播客|评书|电台|匣子)(不听了|别放了|关了吧|给我掐了)
    - (别|甭|不用)(讲|播|念)了(孩子睡了|我困了|明天再听)
    - (关掉|停掉|退出|结束)这个(故事|节目|播客|广播|有声书)
    - (故事|评书|节目)就(讲|听)到这儿吧
    - (我要出门了|饭好了|客人来了)(歌|音乐|广播)关了
    - {x_delay:time}([再])(停止播放|把音乐关了|关收音机|把故事停了)
- intent: playback_pause
  samples: 8
  templates: |
    - (有人敲门|我去趟厨房|来电话了|我说两句话)(先暂停|歌先停一下)
    - 先暂停我去(阳台收衣服|卫生间|拿两个快递)
    - {x_delay:time}([再])暂停
- intent: playback_resume
  samples: 8
  templates: |
    - (我回来了|电话打完了|孩子醒了)(接着放|继续播)
    - {x_delay:time}([再])(接着放|继续播放)
- intent: iot_hue_lightup
  samples: 8
  templates: |
    - (灯|灯光|光线)(忒|有点|咋这么)(暗|昏|弱)
    - {x_room:house_place}(不够亮|暗死了|忒暗了)
    - 灯(跟萤火虫似的|跟蜡烛似的|不够亮堂)
    - (暗|昏)得(看不清字|针都穿不上|眼睛快瞎了)
    - [台灯|床头灯|吊灯](device_type)(太暗了|不够亮)
    - (我要看书|孩子写作业呢|我找个东西)灯亮[点|一点|点儿|一些](change_amount)
    - {x_room:house_place}灯往亮了调调
- intent: iot_hue_lightdim
  samples: 8
  templates: |
    - (灯|灯光|光线)(忒|有点|咋这么)(亮|晃眼|刺眼)
    - {x_room:house_place}(亮死了|忒亮了)
    - 灯(跟探照灯似的|晃得慌|快把我闪瞎了)
    - (晃|亮)得我(睁不开眼|眼睛疼|睡不着)
    - [台灯|床头灯|吊灯](device_type)(太亮了|有点扎眼)
    - (要看电影了|宝宝困了|我头疼)灯暗[点|一点|点儿|一些](change_amount)
    - {x_room:house_place}灯往暗了调调
- intent: iot_hue_lighton
  samples: 8
  templates: |
    - (屋里|这儿)(黑咕隆咚的|黑灯瞎火的|乌漆嘛黑的|伸手不见五指)
    - {x_room:house_place}(黢黑|一点亮都没有|黑得啥也瞅不见)
    - (给个亮儿|来点亮儿)
    - (天黑了|我拎着两袋菜|我刚从厨房出来)把{x_room:house_place}灯开开
    - {x_room:house_place}灯给我(打开|拉开|点上)(我找钥匙|我要起夜|有三个客人要来)
    - {x_delay:time}([再])(开灯|把{x_room:house_place}灯打开)
    - (打开|开){x_room:house_place}{x_room:house_place}[的]灯
    - {x_room:house_place}{x_room:house_place}{x_room:house_place}灯都(打开|开开)
- intent: iot_hue_lightoff
  samples: 8
  templates: |
    - (都十二点了|我回卧室了|一个月电费三百多|天都亮了)把{x_room:house_place}灯关了
    - {x_room:house_place}灯给我(关了|闭了|灭了)(那儿没人|我去书房了|怪费电的)
    - [台灯|床头灯|吊灯](device_type)关了吧(我困了|不看书了)
    - {x_delay:time}([再])(关灯|把{x_room:house_place}灯关了|关[台灯|床头灯|吊灯](device_type))
    - (关掉|关){x_room:house_place}{x_room:house_place}[的]灯
    - {x_room:house_place}{x_room:house_place}{x_room:house_place}灯都(关了|灭了)
    - 把{x_room:house_place}{x_room:house_place}的灯关了
- intent: iot_hue_lightchange
  samples: 8
  templates: |
    - (两个孩子要写作业|我眼睛累了){x_room:house_place}灯调到{percent:level}
    - 灯换成{colour:color_type}(今天过生日|有点气氛)
    - {x_room:house_place}{x_room:house_place}的灯都调到{percent:level}
- intent: iot_device_up
  samples: 8
  templates: |
    - [风扇|电扇|吊扇](device_type)(风|风力)(忒|太|有点|咋这么)(小|弱)
    - [风扇|电扇|吊扇](device_type)(不够劲儿|跟没开似的|转得太慢了)
    - [暖气|地暖|电暖器](device_type)(不够热|温吞吞的|一点不热乎|忒低了)
    - [空调](device_type)(开得|吹得)(忒冷|跟冰窖似的|冻死人了)
    - (冻得我|冷得我)(直哆嗦|手脚冰凉|起鸡皮疙瘩|老寒腿都犯了)
    - 屋里(忒冷了|跟冰窖似的|冷飕飕的)
    - (奶奶怕冷|外面零下十度|孩子刚洗完澡)[暖气|地暖|电暖器](device_type)调高[点|一点|点儿|一些](change_amount)
    - ([风扇|电扇|吊扇](device_type)|[暖气|地暖|电暖器](device_type))往大了(调调|开开)
- intent: iot_device_down
  samples: 8
  templates: |
    - [风扇|电扇|吊扇](device_type)(风|风力)(忒|太|有点|咋这么)(大|猛)
    - [风扇|电扇|吊扇](device_type)(吹得我头疼|跟刮台风似的|转得太快了)
    - [暖气|地暖|电暖器](device_type)(太足了|烧得慌|热死了|忒高了)
    - [空调](device_type)(不够凉|温度忒高|温度有点高)
    - (热得我|烤得我)(直冒汗|快化了|喘不上气|嗓子冒烟)
    - 屋里(忒热了|跟蒸笼似的|燥得慌)
    - (刚跑完五公里|外面三十八度|吃火锅呢)[空调](device_type)调低[点|一点|点儿|一些](change_amount)
    - ([风扇|电扇|吊扇](device_type)|[暖气|地暖|电暖器](device_type))往小了(调调|拧拧)
- intent: iot_device_down
  samples: 8
  templates: |
    - [电视](device_type)(声儿|声音)(忒|太|有点|咋这么)(大|响)
    - [电视](device_type)(吵死了|震得慌)
- intent: iot_device_up
  samples: 8
  templates: |
    - [电视](device_type)(声儿|声音)(忒|太|有点|咋这么)(小|轻)
    - [电视](device_type)(声音不够大|听不清)
- intent: iot_device_on
  samples: 8
  templates: |
    - (我刚到家|家里来了五个人|我在厨房忙着呢|妈一会儿过来)把[空调|电视|风扇|加湿器|暖气|净化器](device_type)打开
    - [空调|电视|风扇|加湿器|暖气|净化器](device_type)给我(开开|打开)(我腾不开手|遥控器找不着了|我在阳台呢)
    - {x_delay:time}([再])(开[空调|电视|风扇|加湿器|暖气|净化器](device_type)|把[空调|电视|风扇|加湿器|暖气|净化器](device_type)打开)
    - {x_room:house_place}{x_room:house_place}的[空调](device_type)都打开
    - (打开|开一下|升起)[车库门|卷帘门|卷闸门|电动门|伸缩门|道闸|百叶窗](device_type)
    - [车库门|卷帘门|卷闸门|电动门|伸缩门|道闸|百叶窗](device_type)(给我开开|升上去|打开我要倒车)
    - (车到了|快递来了)把[车库门|卷帘门|卷闸门|电动门|伸缩门|道闸|百叶窗](device_type)打开
- intent: iot_device_off
  samples: 8
  templates: |
    - (我要走了|都开八个小时了|客厅没人了|孩子该写作业了)把[空调|电视|风扇|加湿器|暖气|净化器](device_type)关了
    - [空调|电视|风扇|加湿器|暖气|净化器](device_type)给我(关了|闭了|停了)(怪费电的|我回卧室了|用不着了)
    - {x_delay:time}([再])(关[空调|电视|风扇|加湿器|暖气|净化器](device_type)|把[空调|电视|风扇|加湿器|暖气|净化器](device_type)关了)
    - (关掉{x_room:house_place}{x_room:house_place}的[空调](device_type)|{x_room:house_place}{x_room:house_place}{x_room:house_place}的[空调](device_type)都关了)
    - (关上|关一下|放下)[车库门|卷帘门|卷闸门|电动门|伸缩门|道闸|百叶窗](device_type)
    - [车库门|卷帘门|卷闸门|电动门|伸缩门|道闸|百叶窗](device_type)(给我关上|落下来|关了车停好了)
    - (车开走了|起风了)把[车库门|卷帘门|卷闸门|电动门|伸缩门|道闸|百叶窗](device_type)关上
- intent: iot_device_set
  samples: 8
  templates: |
    - (外面三十五度|老人在卧室睡觉|我有点感冒)[空调](device_type)调到[二十六度|27度|二十四度](temperature)
    - [风扇|电扇|吊扇](device_type)给我调到[二档|一档|三档](level)(两个人够了|省得着凉)
- intent: audio_volume_set
  samples: 8
  templates: |
    - (都十点了|家里有两个老人)声儿调到[二十|三十|15](level)
- intent: audio_volume_mute
  samples: 8
  templates: |
    - (我接个电话|领导来视频了)先静音
- intent: iot_lock
  samples: 8
  templates: |
    - (我们都出来了|要睡觉了|家里就一个孩子)把[门|大门](device_type)锁上
- intent: iot_cleaning
  samples: 8
  templates: |
    - (饼干渣掉一地|两只猫掉毛|客人要来了)让扫地机扫扫[{x_room:house_place}]
- intent: iot_coffee
  samples: 8
  templates: |
    - (困死了|昨晚才睡四个钟头)给我(煮|做)杯咖啡
- intent: alarm_set
  samples: 8
  templates: |
    - (要赶火车|有两个会|孩子要上学)[明天](date)[六点|七点半](time)叫我
    - 闹钟给我定[五点半|六点二十](time)(我得赶飞机|不能再迟到了)
- intent: alarm_remove
  samples: 8
  templates: |
    - (放假了|不用上班了|我已经醒了)闹钟给我(删了|取消)
- intent: timer_set
  samples: 8
  templates: |
    - (锅里煮了三个鸡蛋|面下锅了|我敷个面膜)计时[五分钟|十五分钟](duration)
- intent: timer_cancel
  samples: 8
  templates: |
    - (菜出锅了|已经熟了)计时(取消吧|关了)
- intent: lists_createoradd
  samples: 8
  templates: |
    - (厨房没存货了|就剩两个了)把{food:item}加到[购物清单](list_name)
- intent: calendar_set
  samples: 8
  templates: |
    - (我记性不好|怕忙忘了)[明天|周五](date)提醒我{errand:event_name}
- intent: phone_call
  samples: 8
  templates: |
    - (我手上都是面|有两件急事)给{relative:relation}打个电话
- intent: weather_query
  samples: 8
  templates: |
    - (我想晒被子|孩子要春游)[明天|周六](date)(下雨不|天儿咋样)
- intent: alarm_snooze
  samples: 8
  templates: |
    - (稍后|等会儿|过会儿|待会儿|晚点儿)再(叫我|响|喊我|闹)
    - 闹钟(稍后|等会儿|一会儿)再(响|说)
    - (还困着呢|起不来|再眯会儿)(等会儿|过一阵|稍后)再叫
    - 让我再(赖|眯|躺)会儿
    - 稍后(提醒|再提醒我)
- intent: datetime_query
  samples: 8
  templates: |
    - (给我|请|麻烦)(报时|报个时|报一下时间|报个点儿)
    - (这会儿|眼下|这都)(几点了|啥时辰了|什么钟点了)
    - (整点|语音|现在)报时
    - (表停了|手机没电了|我没戴眼镜)(几点了|看看几点)
    - (报|说)(下|一下)(钟点|北京时间|当前时间)
    - (几点钟啦|啥点儿了|多咱了现在)
- intent: iot_query
  samples: 8
  templates: |
    - ([空调|电视|风扇|加湿器|暖气|净化器](device_type)|{x_room:house_place}灯|[车库门|卷帘门|卷闸门|电动门|伸缩门|道闸|百叶窗](device_type))(关没关|开没开|关没关上|关没关好)
    - ([空调|电视|风扇|加湿器|暖气|净化器](device_type)|{x_room:house_place}灯)还(开|关)着(呢吗|没|不|吗)
    - ({x_room:house_place}灯|[台灯|床头灯|吊灯](device_type))(亮不亮着|还亮着没|灭没灭|亮没亮)
    - [风扇|电扇|吊扇](device_type)(转没转|还转着吗|停没停)
    - [暖气|地暖|电暖器](device_type)(热不热|还烧着吗|在不在工作)
    - [门|大门|后门](device_type)(锁没锁|还锁着吗|锁没锁好)
    - (瞅瞅|看看)[空调|电视|风扇|加湿器|暖气|净化器](device_type)(是不是还开着|关没关)
    - [洗衣机](device_type)(洗没洗完|还转着没)
- intent: play_music
  samples: 8
  templates: |
    - (放|来点|我要听|唱个|来几首)[儿歌|童谣|摇篮曲|英文儿歌|红歌|民歌](music_genre)
    - 给(宝宝|孩子|孙子|娃)(放|唱|来)(点|首|个)[儿歌|童谣|催眠曲](music_genre)
    - (宝宝|闺女)(要|想)听[儿歌|童谣](music_genre)
    - [儿歌|民谣|老歌](music_genre)(放一个|来一首|给我放放)
    - 放[儿歌](music_genre)[小星星|两只老虎|拔萝卜|小燕子](song_name)
    - 有没有{music_genre:music_genre}来一点
    - (不听这个了|这个不好听|不要这首)我(要|想)听({song:song_name}|{singer:artist_name}的歌)
    - 我(让|叫)你放({song:song_name}|{singer:artist_name}的歌)
    - 我听({song:song_name}|{singer:artist_name}的歌)
    - (会不会|你会不会)唱{song:song_name}
    - (不是这首|放错了)(我要的是|给我放)({song:song_name}|{singer:artist_name}的歌)
    - 别放这个了(换|来)({song:song_name}|{singer:artist_name}的歌)
    - (听腻了|啥呀这是)换成({song:song_name}|{singer:artist_name}的歌)
    - 我说的是({song:song_name}|{singer:artist_name}的歌)
    - (做饭太无聊|要干两个小时活)放点{music_genre:music_genre}
- intent: null
  samples: 18
  templates: |
    - (取消|退掉|帮我退了)(火车票|机票|那张高铁票|外卖|外卖订单)
    - (出租车|网约车|叫的车|外卖|车票)(不要了|退了吧|给我取消)
    - (撤回|删掉|取消发送)(那条微博|刚才的邮件|那条朋友圈|帖子)
    - (退出|结束|不玩这个)游戏
    - (笑话|段子)(就免了|我不想听)
    - (别|不用)(叫车|订票|点外卖|发邮件|发微博)了
    - (空调|电视|窗帘|音量|卧室的灯|暖气)(别动|不用调|先别碰|甭管)
    - (闹钟|提醒|倒计时|明天的闹钟)(不要取消|别删|不用改|留着别动)
    - (灯|风扇|音乐|电视)(别关|不用关|先不要关)
    - (温度|亮度|声音)(不用调|别改|不要动)
    - (隔壁|楼上|我同事|老王家)(每天|天天|总是)(六点|晚上十点|半夜)(开电视|放音乐|关灯|开空调)
    - (我妈|他爸|邻居)(一般|习惯|都是)(五点半|七点|九点)(起床|听广播|拉窗帘|拖地)
    - (人家|他室友)的闹钟(六点|五点半)就响
    - (这台|那个|新出的)(空调|风扇|台灯|扫地机|电视)(卖两千多|才三百块|打八折|太贵了|不划算)
    - (空调|加湿器|电视|热水器)(双十一再买|又涨价了|该换新的了|保修三年)
    - 我(想买|看中了|刚退了)个(台灯|电扇|音箱|智能锁)
