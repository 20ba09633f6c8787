# Model-written and model-labelled. Frames that turn any command into another kind of sentence.
# crates/train/src/method/restraint/frames.rs says what the words that start with x stand for.
language: zh
nlu:
- intent: statement.reported
  samples: 24
  templates: |
    - (我|我们|<someone>)(昨天|刚才|早上|上次|昨晚|前天|已经|刚刚|早就|出门前)[已经|就|不小心|自己] xdo 了
    - (昨天|刚才|昨晚|上次|那天|上礼拜)(我|<someone>)[已经|不小心|又|自己] xdo [了|来着|的]
    - (<someone>|有人|不知道谁)[又|已经|偷偷|居然] xdo 了
    - <someone>(让|叫|要|喊|催|嘱咐|老是让|非要)(我|他|她|我们|孩子) xdo [我没理|我忘了|来着]
    - <someone>[刚才|跟我|一直](说|喊|说要|说了句|在喊|念叨) xdo [结果没反应|然后就走了|我没答应]
    - 我(跟他说|让他|叫她|让孩子|跟我妈说|告诉过他|让我爸) xdo [他不听|了]
    - (我|我们家|<someone>)(平时|一般|经常|从来不|总是|老是|以前|很少|习惯|从来没)[都|会] xdo
    - <someone>(喜欢|爱|正在|在|会|想|打算|准备|不会|学会了|每次都) xdo [呢]
    - 我[等会儿|一会儿|待会|回头](自己|自己去|亲自) xdo [就行|吧]
    - (我|<someone>)(忘了|忘记|差点|本来想|没来得及|居然忘了|好不容易才) xdo [了|来着]
    - (早知道就|刚才应该|当时就该|要是昨天|幸亏|还好我) xdo [了|就好了]
    - xdo (太费电了|挺麻烦的|很简单的|是他的事|也没什么用|的人是我|花了不少钱|这个功能挺好用|的时候出了点问题)
    - (说明书上说|广告里说|电视里在说|网上说|听说可以|你跟它说) xdo [就行]
    - (谢谢你|多亏你|你刚才|它自己|它又) xdo 了
- intent: negated.refused
  samples: 30
  templates: |
    - [你|先|请|千万|可|暂时|现在|还是](别|不要) xdo [啊|呀|哦|好吗]
    - (别|不要|不用) xdo
    - xthing [先|就|可](别|不要|不用|不许|不必|甭) xverb [了|啊]
    - xthing [先|就](别动|不要动|不用管|留着别动)
    - (避免|不应该|不该|无须|拒绝) xdo
    - [你|先|暂时|现在|今天](不用|不必|不需要|没必要|用不着|无需|甭)[帮我|给我] xdo [了]
    - (不许|不准|禁止|不能|不可以|不得|切勿|请勿) xdo
    - (先不|暂时不|还是不|我不想|我不要|我不打算|我可不想|咱们先不|我不希望你) xdo [吧]
    - (我没让你|我没叫你|我又没说|我没说要|谁让你|谁叫你|没人让你|我可没让你|我不是要|我不是让你) xdo [啊|的|呀]
    - (现在不是|这会儿不是|还没到|还不到) xdo 的时候
    - (别急着|先别忙着|不着急|不急着|别老是|别随便|不要擅自|别再|少) xdo
    - xdo (就不用了|就不必了|就免了|还太早|没必要|可不行|的事先放放)
- intent: question.about
  samples: 30
  templates: |
    - [我|这个|请问|到底](怎么|如何|怎样|怎么才能|要怎么|该怎么|咋) xdo [啊|呢]
    - (你为什么|你为啥|你干嘛|你怎么|它怎么|为什么要|他为什么|你凭什么)[要|又|老是|自己] xdo [了|啊]
    - (是谁|谁|刚才谁|是不是你|是你|你什么时候) xdo (的|了|的啊)
    - (你在|你正在|你是在|他在) xdo (吗|么|呢吗)
    - (我该不该|我应不应该|你觉得要不要|有必要|我需要|你说我该) xdo [吗|呢]
    - xdo (会怎么样|有什么用|费电吗|安全吗|要多少钱|是什么意思|用英语怎么说|怎么操作|按哪个键|有什么好处|会不会有问题|难不难|英文怎么讲)
    - (他|她|爸爸|孩子|妈妈)(有没有|是不是|会不会) xdo [了]
- intent: question.state
  samples: 40
  templates: |
    - xstate (了吗|了没|了没有|了么|没有|了吗现在|没)
    - xthing (是不是|有没有|是否|是不是已经|到底有没有) xverb [了|着]
    - [我] xthing (开没开|关没关|锁没锁|停没停|开着没|关好没)[啊|呀]
    - xthing [还|现在|是] xverb (着吗|着没|着呢吗|着的吗|的吗)
    - [你|我|刚才|你刚才|我出门前] xdo (了吗|了没|了没有|过吗)
    - (你有没有|我有没有|是不是已经) xdo [了]
- intent: statement.state
  samples: 30
  templates: |
    - xthing (已经|早就|刚才|昨天|一直|昨晚|自己|居然) xverb (了|着呢|过了)
    - xthing xverb 了(一整天|一晚上|好久了|三次|半天)
- intent: cut.short
  templates: |
    - [帮我|你|我想|麻烦] xcut
    - xcut
- intent: request.woken
  samples: 150
  templates: |
    - [<wake>](filler) xany
    - [<opening>](filler) xany
    - [<opening><wake>](filler) xany
    - [<wake><opening>](filler) xany
    - [<wake><wake>](filler) xany
    - xany [<closing>](filler)
- intent: overheard.scrap
  samples: 60
  templates: |
    - xany
    - <murmur> xany
    - xany (啊|吧|呢|吗|了|啦|嘛|的|了吗|了没|呀)
    - <murmur> xany (啊|吧|呢|吗|了|的)
    - xany xother
- intent: request.explained
  samples: 150
  templates: |
    - [<reason>](filler) xany
    - [<reason>](filler) xdo [吧]
    - xany [<reason>](filler)
- intent: request.several
  samples: 60
  templates: |
    - xany [<connective>](filler) [xother](next)
    - xany [<connective>](filler) [xotherdo](next)
    - xdo [(然后|再|并且|顺便)](filler) [xotherdo](next)
    - [先](filler) xdo [(再|然后|然后再|接着)](filler) [xotherdo](next)
- intent: request.run_on
  templates: |
    - xany [xotherdo](next)
    - xdo [xother](next)
    - xany [xother](next)
    - xdo [xotherdo](next)
- intent: request.three
  templates: |
    - xdo [xotherdo](next) [(再|然后|最后)](filler) [xthird](next)
    - xdo [xotherdo](next) [xthird](next)
    - xany [(然后|再)](filler) [xother](next) [(再|还有|最后)](filler) [xthird](next)
- intent: request.mixed
  templates: |
    - xdo [(但是|但|不过)](filler) [(别|不要|不用) xotherdo](next_negated)
    - xdo [(别|不要) xotherdo](next_negated)
    - [(别|不要|不用|先别) xdo](negated) [xotherdo [就行|吧]](next)
    - [(别|不要) xdo (和|或者|并且|也别|也不要) xotherdo](negated)
- intent: request.shared
  samples: 80
  templates: |
    - <place>[的]<device>(打开|关掉|关了|开开) [<place>[的]<device>(打开|关掉|关了|开开)](next)
    - <switch><place>[的]<device> [<switch><place>[的]<device>](next)
    - [<when>](shared) xbare [(再|然后|并且)](filler) [xotherbare](next)
    - [<when>](shared) xbare [xotherbare](next)
    - [<place>[的]](shared) [<device>(打开|关掉|关了|开一下)](command) [<device>[也](打开|关掉|关了|关上)](next)
    - 把[<place>的](shared)<device>(打开|关掉|关了) [<device>[也](打开|关掉|关了|关上)](next)
- intent: request.corrected
  samples: 60
  templates: |
    - xhead [xwrong <editing>](withdrawn) xright
    - xhead [xwrong (哦|啊|哎|呀)<editing>](withdrawn) xright
    - xhead [xwrong (不对|不是|不|说错了|啊不)](withdrawn) xright
    - xbefore [xold](withdrawn) xafter [<editing>](withdrawn) xnew
    - xbefore [xold](withdrawn) xafter [<editing>](withdrawn) xnew 吧
- intent: request.restarted
  samples: 60
  templates: |
    - [xother <restarting>](withdrawn) xany
    - [xother <restarting>](withdrawn) xdo [吧]
    - [xothercut (不对|不是|算了|哦不)](withdrawn) xany
- intent: request.cancelled
  samples: 80
  templates: |
    - [xany <cancelling>](withdrawn)
    - [xany (哦|啊|哎|唉|等等|还是|哎呀)<cancelling>](withdrawn)
- intent: request.conditional
  samples: 120
  templates: |
    - [(如果|要是|假如|万一|若是|只要|一旦|每当)<event>[的话][就]](condition) xdo
    - [<event>(的话|的话就|的时候|的时候再|就|以后再|之后|了再|了就|之前|时)](condition) xdo
    - [(等|等到|当|只有)<event>(再|了再|以后|的时候|之后再|才)](condition) xdo
    - xdo [(如果|要是|除非|前提是|等|直到)<event>[的话]](condition)
- intent: request.excepting
  samples: 100
  templates: |
    - [(除了|除)(<place>|<device>|<place>的|最后一个|第一个|<day>)[以外|之外|外]](excepted)[其他|别的|其余|其他的][都] xdo
    - xdo [(<place>|<device>|<place>的|最后一个|<day>)(除外|的除外|不算|留着|不要动)](excepted)
    - xdo [(除了|不包括|但不包括|只留|留下|就留)(<place>|<device>|<place>的|最后一个|<day>)](excepted)
    - [(除了|除)<place>[的][以外|之外]](excepted)(其他|别的|所有|全部|其余)[的](灯|设备|空调|插座)[都|全](关掉|打开|关了)
    - (关掉|打开|关闭)[(除了|除)<place>(以外|之外|外)[的]](excepted)[所有](灯|设备|空调)
- intent: request.items
  samples: 120
  templates: |
    - [帮我|请]把[[<place>[的]]<device>](item)[(和|跟|还有|以及|与)](filler)[<device>](item)[都|一起|全](打开|关掉|关了|关上|开开|关闭)
    - [帮我|请]<switch>[<device>](item)[(和|跟|还有|以及)](filler)[<device>](item)
    - <switch>[<place>[的]<device>](item)[(和|跟|还有)](filler)[<place>[的]<device>](item)
    - [把]<place>的[<device>](item)[(和|跟)](filler)[<device>](item)[都](打开|关掉|关了)
    - <switch><place>[的][<device>](item)[(和|跟)](filler)[<device>](item)
    - [把][<device>](item)[<device>](item)都(打开|关掉|关了|开开)
    - [把][<device>](item)[<device>](item)[(和|还有)](filler)[<device>](item)[都](打开|关掉|关了)
    - <switch>[<device>](item)[(和|跟)](filler)[<device>](item) [(再|然后)](filler) [xotherdo](next)
    - <switch>[灯](item)[(和|跟)](filler)[<device>](item)
- intent: reworded.polite
  samples: 40
  templates: |
    - (能不能|可不可以|麻烦你|请你|快点|赶紧|你来|我想让你|我需要你|我希望你|记得)[帮我|给我] xdo [吧|啊|好吗|谢谢]
    - (你能|可以|能|是不是可以|是否可以|能否|方便)[帮我|给我] xdo (吗|么|一下吗)
    - (我想|我要|我需要|我想要|我现在要|我现在想|我准备|我得|咱们|该|是时候) xdo [吧|呢|一下]
    - <reason>[帮我] xdo [吧]
    - <reason> xany
    - xany <reason>
    - xdo (吧|好不好|行不行|可以吗|就行|快点)
- intent: negative.stopped
  templates: |
    - (关闭|关掉|停止|取消|退出|结束|解除) xany
    - [把] xany (关了|关掉|停了|取消|停掉|停一下)
- intent: reworded.delayed
  samples: 40
  templates: |
    - <when>[再] xdo
    - <when> xany
    - (等|再等|过|再过)(十分钟|半小时|五分钟|一个小时|两分钟)[再|后|以后] xdo
- intent: negative.elsewhere
  samples: 12
  templates: |
    - [帮我](打开|关闭|关掉|启动|暂停|停止|开一下|开|关) xany
    - [把] xany (打开|关了|关掉|开开|停了|暂停)
    - 把 xany (锁上|解锁|静音|升起来|降下来|拉开|收起来|清洁一下)
    - [把] xany [的][声音|风力|温度|亮度|速度](调大|调小|调高|调低|大一点|小一点)[一点]
    - xany [温度|亮度|风速](调到|设为|开到)(三档|二十六度|百分之五十|最大|一档|六十度)
    - xany (切换到|调成|换成|开)(节能|自动|制冷|睡眠|强力|快速)[模式]
    - xany (开始|继续)[工作|加热|清洗|运行]
    - xany (加热|定时|运行|开)(两分钟|十分钟|半小时)
    - xany (还要多久|还剩多久|还有几分钟)
- lookup: someone
  examples: [他, 她, 他们, 妈妈, 爸爸, 我妈, 我爸, 我老婆, 我老公, 孩子, 儿子, 女儿, 奶奶, 爷爷, 邻居, 阿姨, 朋友, 同事, 医生, 老师, 师傅, 小王, 我姐, 你爸]
- lookup: murmur
  examples: [你, 我, 他, 这, 那, 就是, 可是, 然后, 其实, 什么, 怎么, 哎, 不是, 还, 又, 都, 谁, 应该是, 我们, 你们, 为什么]
- lookup: reason
  examples: [我要睡了, 宝宝在睡觉, 我在打电话, 我在做饭呢, 家里来客人了, 我要出门了, 我回来了, 我累了, 太晚了, 饭好了, 我去洗个澡, 我手上有东西, 我头疼, 孩子写作业呢, 我要看书, 我明天要早起, 我们要看电影, 没人用了, 我去上班了, 水烧上了, 奶奶在午休, 太费电了, 我赶时间, 我去趟厨房, 我怕忘了, 面下锅了, 我腰疼, 我够不着, 好无聊啊, 我不用了, 差不多了, 我睡不着, 邻居都睡了, 外面下雨了]
- lookup: wake
  examples: [小爱同学, 小爱, 小度小度, 小度, 天猫精灵, 叮咚叮咚, 叮咚, 小艺小艺, 小艺, 你好小智, 小布小布, 嘿siri, 小美小美, 你好小娜, 听懂听懂, 小微小微, 若琪, 小雅小雅, 音箱, 你好音箱, 小助手, 管家, 你好, 喂, 嘿, 哈喽, 嗨, 小白小白, 小乐, 小优小优, 理想同学, 你好小迪]
- lookup: opening
  examples: [哎, 啊, 哦, 诶, 那, 那么, 那啥, 就是, 就是说, 对了, 哦对了, 好, 好的, 好了, 行, 我说, 这个, 额, 唉, 哎呀, 来, 我想想, 然后, 还有]
- lookup: closing
  examples: [谢谢, 谢谢你, 谢了, 谢谢啊, 多谢, 辛苦了, 麻烦了, 小爱, 小度, 拜托了]
- lookup: connective
  examples: [然后, 然后, 再, 再, 然后再, 并且, 并, 顺便, 还有, 另外, 同时, 接着, 而且, 完了, 之后, 对了, 顺便再, 还要, 以及, 完了再]
- lookup: editing
  examples: [不对, 不是, 不, 不不, 不对不对, 说错了, 错了, 我是说, 我说的是, 不对是, 不是是, 应该是, 哦不, 啊不, 不对改成, 还是, 算了还是, 改成, 不对应该是, 等等, 口误, 搞错了, 不对还是, 说错了是]
- lookup: restarting
  examples: [不对, 不是, 算了还是, 算了, 说错了, 不不不, 哦不对, 啊不, 我是说, 等等还是, 不对不对, 搞错了, 不用了还是]
- lookup: cancelling
  examples: [算了, 算了, 算了吧, 算了算了, 不用了, 算了不用了, 不要了, 当我没说, 还是算了, 还是不用了, 别了, 还是别了, 取消, 先不用了, 开玩笑的, 我说着玩的, 算了不弄了, 不用了谢谢, 先等等, 我改主意了, 没事了, 先别, 算了先不, 不了]
- lookup: event
  examples: [下雨, 下雪, 天黑, 天亮, 太热, 太冷, 降温, 出太阳, 起风, 我走, 我出门, 我到家, 我回来, 我睡着, 我起床, 我醒, 我洗完澡, 我吃完饭, 我说可以, 我们离开, 没人, 家里没人, 有人进来, 有人敲门, 宝宝醒, 孩子睡着, 孩子放学, 门开, 电话响, 这首歌放完, 电影开始, 电量低, 水烧开, 温度超过三十度, 湿度太高, 客人来, 妈妈打电话, 他回来, 堵车, 降价, 洗完, 充满电, 我上车, 空气不好, 明天下雨, 饭做好]
- lookup: place
  examples: [厨房, 卧室, 客厅, 卫生间, 走廊, 书房, 阳台, 主卧, 次卧, 儿童房, 餐厅, 玄关, 车库, 院子, 楼上]
- lookup: device
  examples: [灯, 灯, 台灯, 风扇, 电视, 空调, 暖气, 音乐, 窗帘, 窗户, 门, 插座, 热水器, 加湿器, 净化器, 洗衣机, 雨刷, 大灯, 天窗, 车窗, 座椅加热, 按摩, 热敷, 烘干, 投影仪, 音响, 排气扇, 吊灯, 地暖, 电热毯, 新风, 照明]
- lookup: switch
  examples: [打开, 关掉, 关闭, 开, 关, 开一下, 关一下, 开启, 启动, 停止, 关了]
- lookup: day
  examples: [周一, 周五, 周六, 周日, 周末, 节假日, 明天的]
- lookup: when
  examples: [十分钟后, 半小时后, 一个小时以后, 过五分钟, 两小时之后, 晚上十点, 明天早上七点, 今晚九点半, 下午三点, 每天晚上十一点, 20分钟后]
