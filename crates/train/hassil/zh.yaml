# What fills Home Assistant's `{name}`, `{area}`, `{floor}` and wildcards in training.
# `name.DOMAIN` names devices of that domain, and `wildcard.LIST` fills that list.
expansion_rules:
  area: "\
    客厅|卧室|厨房|书房|餐厅|卫生间|浴室|阳台|玄关|走廊|车库|主卧|次卧|客房|儿童房|老人房|衣帽间|储藏室|\
    洗衣房|影音室|茶室|花园|院子|露台|办公室|健身房|过道|门厅|楼梯间|工作室|(主|客)卫|(南|北|小)(阳台|卧室)"
  floor: 楼上|楼下|地下室|阁楼|顶楼|顶层|底层|夹层|(一|二|三|四|负一)(楼|层)
  which: 左边|右边|大|小|主|东|西|南|北|前|后|侧|旧|新|角落|门口|窗边|外面|<person>的
  where: <which>|<which>|<area>
  person: 爸爸|妈妈|奶奶|爷爷|宝宝|姐姐|老公|小(王|李|美|刚|雨)|老(陈|周)|(王|刘|赵|孙|林)(伟|芳|建国|晓东|思琪)
  name.light: "\
    (台|吊|壁|射|筒|夜|顶|落地|吸顶|床头|阅读|氛围|镜前|水晶|轨道|感应)灯|<where>(灯|灯带|台灯)|灯带|灯条|彩灯|\
    读书角|展示柜|吧台|背景墙"
  name.switch: "\
    <where>(开关|插座|插排)|热水器|饮水机|加湿器|净化器|咖啡机|电饭煲|电热毯|充电器|打印机|路由器|鱼缸泵|取暖器|\
    香薰机|除湿机|烧水壶"
  name.input_boolean: (访客|度假|夜间|睡眠|节能|勿扰|离家)模式|移动提醒
  name.fan: (落地|台|塔|排气|换气|循环|电风|<where>风)扇|新风机|抽风机|油烟机|吊扇
  name.media_player: "[<where>](电视|音箱|音响|收音机)|投影仪|功放|回音壁|机顶盒|唱片机|家庭影院|播放器"
  name.cover: "[<where>](窗帘|纱帘|卷帘|百叶窗|窗户)|遮阳(棚|帘)|天窗|(卷闸|推拉|车库|院)门|晾衣架|幕布"
  name.valve: (水|燃气|暖气|灌溉|进水|总|<which>)(阀|阀门)|花园龙头|滴灌
  name.lock: <where>(门|门锁)|入户门|防盗门|保险柜|指纹锁|智能锁|药柜|院门
  name.climate: "[<where>](空调|温控器|暖气)|地暖|中央空调|壁挂炉|恒温器"
  name.vacuum: 扫地机|扫地机器人|拖地机|石头|科沃斯|小白|圆圆|旺财|<where>扫地机
  name.lawn_mower: "[<which>](割草机|除草机)|割草机器人|小绿|小羊|草坪机"
  name.scene: (观影|晚餐|阅读|聚会|浪漫|会客|游戏)[模式]|日落|温馨|明亮|放松
  name.script: (起床|睡前|出门|回家|打扫|健身)(流程|模式)|晚安|喂猫|一键全关
  name.todo: 买菜|作业|行李|工作|待办|心愿|采购|周末(计划|任务)|装修|杂事
  name.weather: 北京|广州|深圳|杭州|成都|武汉|西安|南京|哈尔滨|东京|巴黎|老家
  name.person: <person>
  name.sensor: (<where>|室内|户外|鱼缸|冰箱)(温度|湿度|气压)|空气质量|用电量|(汽车|平板|门铃)电量|风速|水位|甲醛浓度
  name.binary_sensor: <where>(传感器|门磁|窗|门)|(烟雾|水浸|燃气|人体)(传感器|报警器)|信箱|烘干机|洗衣机
  name: <name.light>|<name.switch>|<name.fan>|<name.media_player>|<name.cover>|<name.lock>|<name.sensor>

  food: 牛奶|鸡蛋|面包|大米|酱油|香蕉|西红柿|橄榄油|酸奶|面粉|卫生纸|洗洁精|电池|猫粮|灯泡|两斤排骨|一箱矿泉水|洋葱|豆腐|牙膏
  chore: 给<person>打电话|(洗|修|卖)(车|沙发|自行车)|浇花|倒垃圾|交(电费|房租|物业费)|订机票|取快递|遛狗|看牙医|写周报|买<food>
  wildcard.shopping_list_item: <food>
  wildcard.todo_list_item: <chore>|<food>
  wildcard.timer_name: 煮面|煮蛋|泡茶|米饭|烤箱|洗衣|面包|炖汤|午睡|锻炼|作业|饼干|停车|休息|蒸鱼|面膜|蛋糕|牛排|冥想|红烧肉|饺子
  wildcard.timer_command: "\
    (打开|关闭|关掉)(<name.light>|<name.switch>|<name.fan>|电视|空调)|(开|关)灯|(打开|关闭)<area>的灯|\
    把<name.cover>(打开|关上)|锁上<name.lock>|(暂停|停止)播放|开始扫地"
  wildcard.message: "\
    (晚饭|午饭|早餐|衣服)(好了|做好了)|(外卖|快递|出租车|客人)到了|该(睡觉|出发|上学|起床)了|(我|<person>)(回来了|出门了|晚点到)|\
    快下楼|电影开始了|谁去开一下门"
  wildcard.search_query: 爵士乐|古典音乐|周杰伦|邓丽君|月亮代表我的心|青花瓷|儿歌|雨声|西游记|早间新闻|相声|五月天|轻音乐|流浪地球
  wildcard.zone: 家|家里|公司|学校|健身房|外面|单位|超市|公园|医院|机场|幼儿园|<area>
  wildcard: <food>|<chore>|<person>|<wildcard.search_query>|<wildcard.message>|<wildcard.timer_name>
