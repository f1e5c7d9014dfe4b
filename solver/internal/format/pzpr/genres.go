package pzpr

import (
	"slices"
	"strings"

	"github.com/inkling-solver/inkling/internal/spelling"
	"github.com/inkling-solver/inkling/solver/puzzle"
)

// row is how one genre is stored.
type row struct {
	link, file part
	// version is the version of the genre's file that is written, as in pzprv3.1.
	version int
}

// families build the row of a genre when it is needed, and the zero row for a genre that is not theirs.
var families []func(id string) row

func rowOf(id string) (row, bool) {
	for _, family := range families {
		if r := family(id); r.link.read != nil {
			return r, true
		}
	}
	return row{}, false
}

// Genres lists the ids of the genres that have a row.
func Genres() []string {
	return slices.DeleteFunc(strings.Fields(everyID), func(id string) bool {
		_, found := rowOf(id)
		return !found
	})
}

// ID returns pzpr's id for a name that its links use.
func ID(name string) string {
	name = strings.ToLower(name)
	if _, rest, found := strings.Cut(aliases, " "+name+"="); found {
		name, _, _ = strings.Cut(rest, " ")
	}
	return name
}

func findRow(id string) (row, error) {
	if r, found := rowOf(id); found {
		return r, nil
	}
	ids := strings.Fields(everyID)
	if slices.Contains(ids, id) {
		return row{}, puzzle.Unsupported.Errorf("Inkling lacks pzpr's genre %q", id)
	}
	return row{}, puzzle.Unsupported.Errorf("pzpr: %s", spelling.Unknown("genre", id, ids))
}

const aliases = " akari=lightup bag=cave bijutsukan=lightup bnuuyhop=bunnyhop bossanova=bosanowa bridges=hashikake" +
	" building=skyscrapers fillomino01=fillomino hakyukoka=ripple hashi=hashikake heyawacky=heyawake masyu=mashu" +
	" numberlink=numlin pearl=mashu rome=roma sato=satogaeri skyscraper=skyscrapers slitherlink=slither snakes=hebi" +
	" suraromu=slalom yajirin=yajilin yajirin-regions=yajilin-regions "

// everyID tells a genre that Inkling lacks from one that is mistyped.
const everyID = `
aho akichi alter amibo angleloop anglers antmill anymino aqre aquapelago aquarium araf archipelago armyants
arrowflow arukone ayeheya balance balloon barns batten battleship bdblock bdwalk bhaibahan blindrush bonsan bosanowa
bosnianroad box bramble brownies bunnyhop bwloop canal castle cave cbanana cbblock chainedb chocona circlesquare
circuitwalk cityspace cocktail coffeemilk cojun compass context coral cornerch country creek crossstitch cts
curvedata curving dbchoco detour diamond disco disloop distopia dominion doppelblock dosufuwa dotchi dotchi2
doubleback easyasabc edamame elasticlink energywalk evolmino factors fakearrow familyphoto fillmat fillomino firefly
firewalk fivecells forestwalk fourcells fracdiv geradeweg goishi gokigen golemgrad guidearrow haisu hakoiri
hamlepaths hanare hashikake hasunomura heavydots hebi herugolf heteromino heyablock heyabon heyapin heyawake hinge
hitori icebarn icelom icelom2 icewalk ichimaga ichimagam ichimagax interbd invlitso island isowatari japanesesums
juosan kaero kaidan kaisu kakuro kakuru kazunori keywest kinkonkan kissing koburin kouchoku kramma kramman kropki
kurarin kurochute kuroclone kurodoko kuromenbun kurotto kusabi ladders landmeasure lapaz lightshadow lightup
lineofsight lither lits lixloop lohkous lollipops longest lookair loopsp loute magnets makaro mannequin martini
marutaring mashu maxi meander meidjuluk mejilink midloop minarism mines mintonette mirrorbk mochikoro mochinyoro
moonsun morningwalk mrokmrno mrtile mukkonn myopia nagare nagenawa nanameguri nanro narrow nawabari news nibunnogo
nikoji nondango nonogram norinori norinuri nothing nothree numcity numlin numrope nuribou nurikabe nuriloop nurimaze
nurimisaki nuritwin nuriuzu oasis oneroom onsen orbital outofsight ovotovata oyakodori paintarea parquet patchwork
pencils pentatouch pentominous pentopia pipelink pipelinkr pmemory portal putteria ququ railpool rassi recoil
rectslider reflect regional-poly remlen renban retroships retsurin ringring ripple roboticwalk roma roundtrip
ruleofthree sananko sansaroad sashigane sashikabe sashikazune satogaeri scrabble scrin sendai shakashaka shikaku
shimaguni shugaku shwolf simplegako simpleloop skyscrapers slalom slashpack slither slovak smullyan snake snakeegg
snakepit soulmates squarejam starbattle statuepark stostone subomino sudoku suguru sukoro sukororoom sumiwake
swslither symmarea tachibk tajmahal takoyaki tapa tapaloop tasquare tatamibari tateyoko tawa tentaisho tents teri
tetrochain tetrochaink tetroctb tetrominous tilecity tilepaint timebomb tjunction toichika toichika2 tontonbeya
tontti topo trainstations tren triplace trizone tslither turnaround turnrun twinarea ubahn usoone usotatami uturns
vertigo view voxas vslither wafusuma wagiri walllogic wataridori waterwalk wblink wittgen yajikazu yajilin
yajilin-regions yajirushi yajirushi2 yajisoko yajitatami yinyang yokeimoji yosenabe zabajaba`
