/* Matches a column's name against the names that each role has. */
#include "data/table/roles.h"

#include "base/words.h"

#include <string.h>

#define LONGEST_NAME 80

/* Each list has a bar before and after every name, and the best name first. Adding an English word would move
 * a badge of a table that prints well today, so the words of `translated` are none. */
static const struct {
    const char *whole;      /* matched as they are */
    const char *translated; /* without accents; they may come with the small words below */
} names[PNP_ROLES] = {
    [PNP_ROLE_TITLE] =
        {"|name|title|card name|card title|card|titel|nom|nombre|название|имя|",
         "|name|titel|kartenname|kartentitel|bezeichnung|titre|nom|intitule|nombre|titulo|nome|"
         "titolo|naam|kaartnaam|nazwa|tytul|imie|nazev|nazov|jmeno|namn|navn|tittel|nimi|"
         "otsikko|nev|cim|nume|titlu|название|имя|заголовок|наименование|назва|ονομα|τιτλοσ|"},
    [PNP_ROLE_COST] =
        {"|cost|mana|mana cost|price|energy|rank|value|points|level|kosten|цена|",
         "|kosten|manakosten|preis|wert|punkte|stufe|cout|prix|valeur|niveau|coste|costo|precio|"
         "valor|puntos|nivel|prezzo|valore|punti|livello|custo|preco|pontos|prijs|waarde|punten|"
         "koszt|cena|wartosc|punkty|hodnota|kostnad|pris|hinta|koltseg|pret|цена|стоимость|"
         "вартість|ціна|κοστοσ|"},
    [PNP_ROLE_TYPE] =
        {"|type|card type|kind|category|class|faction|suit|template|typ|tipo|тип|",
         "|type|typ|tipo|kartentyp|kartenart|kaarttype|soort|rodzaj|druh|tyyppi|tipus|тип|τυποσ|"
         "kategorie|categorie|categoria|kategoria|kategori|klasse|classe|clase|klasa|fraktion|"
         "faccion|fazione|faccao|factie|frakcja|famille|категория|класс|фракция|масть|"},
    [PNP_ROLE_TEXT] =
        {"|text|rules|rules text|rule|effect|description|ability|main text|card text|body|текст|"
         "описание|",
         "|text|kartentext|regeltext|regel|regeln|effekt|wirkung|beschreibung|fahigkeit|texte|"
         "regle|regles|effet|description|capacite|pouvoir|texto|regla|reglas|efecto|descripcion|"
         "habilidad|testo|regole|effetto|descrizione|abilita|regras|efeito|descricao|habilidade|"
         "tekst|regels|beschrijving|omschrijving|tresc|zasady|efekt|opis|dzialanie|zdolnosc|"
         "popis|pravidla|beskrivning|beskrivelse|teksti|kuvaus|szoveg|leiras|hatas|descriere|"
         "efect|текст|описание|эффект|правила|способность|опис|ефект|κειμενο|περιγραφη|"},
    [PNP_ROLE_FLAVOR] = {"|flavor|flavour|flavor text|flavour text|quote|lore|subtext|",
                         "|zitat|flavortext|flavourtext|stimmungstext|ambiance|texte ambiance|cita|"
                         "ambientacion|texto ambientacion|citazione|citacao|citaat|sfeertekst|cytat|citat|"
                         "tekst fabularny|цитата|"},
    [PNP_ROLE_PICTURE] =
        {"|art|image|picture|artwork|illustration|img|photo|art file|image file|bild|картинка|",
         "|bild|bilddatei|abbildung|grafik|image|illustration|visuel|dessin|imagen|ilustracion|"
         "dibujo|immagine|illustrazione|imagem|ilustracao|arte|afbeelding|plaatje|illustratie|"
         "obraz|obrazek|obrazok|grafika|ilustracja|billede|bilde|kuva|kep|foto|картинка|"
         "изображение|иллюстрация|рисунок|зображення|εικονα|"},
    [PNP_ROLE_COUNT] =
        {"|count|qty|quantity|copies|@count|card count|number of cards|# of cards|number in deck|# in deck|",
         "|count|qty|quantity|copies|anzahl|kartenanzahl|anz|stuckzahl|stuck|menge|kopien|"
         "exemplare|quantite|qte|exemplaires|nombre|nombre exemplaires|nombre copies|nbre|"
         "cantidad|copias|ejemplares|quantita|qta|copie|quantidade|qtd|qtde|aantal|kopieen|"
         "exemplaren|aantal exemplaren|ilosc|liczba|kopie|sztuk|ilosc sztuk|ilosc kopii|"
         "liczba sztuk|liczba kopii|pocet|pocet kusu|pocet kopii|mnozstvi|antal|antall|kopior|"
         "kopier|maara|lukumaara|kpl|darab|darabszam|mennyiseg|cantitate|количество|кол во|копии|"
         "количество копии|кількість|ποσοτητα|"},
};

/* "Typ karty" and "Nom de la carte" are names, but "Anzahl Spieler" is none. */
static const char small_words[] = "|de|du|des|d|la|le|l|del|della|di|da|do|van|der|carte|cartes|carta|cartas|"
                                  "karte|karten|kaart|kaarten|karty|kart|karet|kort|карты|карт|карточки|";
static const char small_words_of_counts[] =
    "|of|in|im|w|v|i|en|el|dans|nel|no|per|the|card|cards|deck|talii|"
    "balicku|paquet|mazo|mazzo|baralho|stapel|number|num|numero|n|nb|в|"
    "колоде|";

/* The place of @name in @list, or -1. */
static int find(const char *list, const char *name)
{
    g_autofree char *barred = g_strconcat("|", name, "|", NULL);
    const char *found = strchr(name, '|') == NULL ? strstr(list, barred) : NULL;
    return found != NULL ? (int)(found - list) : -1;
}

/* Letters without their accents, and a space for all else. */
static char *plain_letters(const char *folded)
{
    g_autofree char *decomposed = g_utf8_normalize(folded, -1, G_NORMALIZE_NFD);
    GString *plain = g_string_new(NULL);

    for (const char *at = decomposed; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (g_str_has_prefix(at, "ł"))
            g_string_append_c(plain, 'l');
        else if (g_str_has_prefix(at, "º"))
            g_string_append_c(plain, ' ');
        else if (!g_unichar_ismark(c))
            g_string_append_unichar(plain, g_unichar_isalnum(c) ? c : ' ');
    }
    return g_string_free(plain, FALSE);
}

static char *main_words(PnpRole role, const char *folded)
{
    g_autofree char *plain = plain_letters(folded);
    g_auto(GStrv) words = g_strsplit(plain, " ", -1);
    GString *kept = g_string_new(NULL);

    for (char **word = words; *word != NULL; word++) {
        gboolean is_small = **word == '\0' || find(small_words, *word) >= 0 ||
                            (role == PNP_ROLE_COUNT && find(small_words_of_counts, *word) >= 0);
        if (!is_small)
            g_string_append_printf(kept, "%s%s", kept->len > 0 ? " " : "", *word);
    }
    return g_string_free(kept, FALSE);
}

int pnp_role_rank(PnpRole role, const char *name)
{
    if (strlen(name) > LONGEST_NAME)
        return -1;

    g_autofree char *folded = g_strdelimit(pnp_name_fold(name), "_-", ' ');
    int rank = find(names[role].whole, folded);
    if (rank >= 0)
        return rank;

    g_autofree char *words = main_words(role, folded);
    rank = find(names[role].translated, words);
    return rank >= 0 ? (int)strlen(names[role].whole) + rank : -1;
}

gboolean pnp_role_is_named(const char *name)
{
    for (PnpRole role = PNP_ROLE_TITLE; role < PNP_ROLES; role++)
        if (pnp_role_rank(role, name) >= 0)
            return TRUE;
    return FALSE;
}
