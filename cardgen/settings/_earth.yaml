# Names from Earth's peoples, for the settings whose folk descend from them.
extends: _plain
names:
  female: >
    Abena, Adaeze, Agnes, Aiko, Alba, Amara, Amina, Anahit, Ananya, Anika, Aroha, Astrid, Ayesha, Beatriz,
    Bronwen, Camila, Carmen, Chiara, Chipo, Dalia, Daria, Deepa, Delphine, Dilnoza, Ebele, Edith, Eleni, Elif,
    Emi, Esi, Esther, Farah, Fatima, Fiona, Freya, Gita, Greta, Hadiza, Hana, Helga, Ilse, Imani, Ines, Ingrid,
    Irina, Isabel, Jamila, Joana, Kalani, Kamala, Katya, Keiko, Khadija, Lakshmi, Laleh, Lan, Leila, Lerato,
    Lidia, Linh, Lucia, Maeve, Magda, Makena, Malia, Marisol, Marta, Maya, Mei, Mina, Miriam, Moana, Nadia,
    Naomi, Nasrin, Nayeli, Ngozi, Niamh, Nilufar, Nina, Oksana, Olga, Paloma, Parisa, Pilar, Priya, Rania,
    Renata, Rosa, Ruth, Sabine, Sakura, Salma, Sanaa, Selam, Shirin, Sigrid, Simone, Siti, Sofia, Soo-jin,
    Sunita, Svetlana, Tamar, Tess, Thandi, Thea, Valeria, Vera, Wanjiru, Ximena, Yasmin, Yelena, Yuki, Zainab,
    Zofia, Zuri
  male: >
    Abebe, Adnan, Ahmed, Akira, Anders, Andrei, Anton, Aram, Arjun, Arturo, Babak, Bashir, Bayar, Benedict,
    Bogdan, Bram, Bruno, Budi, Callum, Carlos, Chidi, Cormac, Cyrus, Dario, Dawit, Declan, Diego, Dmitri, Duc,
    Efrain, Elias, Emeka, Emil, Emre, Enrique, Ewan, Farid, Felix, Femi, Gideon, Goran, Gustav, Hamid, Haruto,
    Hassan, Hector, Hemi, Henrik, Hiro, Hugo, Ibrahim, Idris, Ilya, Imran, Isaac, Ivo, Jamal, Janek, Javier,
    Joaquín, Jonas, Jun-ho, Kamau, Karim, Kenji, Kofi, Kwame, Lars, Lazlo, Leon, Luca, Malik, Manu, Marek, Mateo,
    Mehmet, Milos, Minh, Moussa, Musa, Nabil, Nikhil, Nikos, Obi, Omar, Oren, Oskar, Pablo, Pavel, Piet, Rafael,
    Rahul, Rashid, Ravi, Reza, Rohan, Ruben, Sanjay, Santiago, Sekou, Sergei, Sione, Sipho, Stefan, Tadeo,
    Takeshi, Tariq, Tavita, Temur, Thabo, Tomas, Tunde, Viktor, Vikram, Wendell, Yusuf, Zoltan
  either: >
    Alex, Amal, Ari, Ayo, Chen, Dana, Eden, Jin, Jules, Kai, Kiran, Lee, Mika, Morgan, Noor, Quinn, Ren, Robin,
    Sam, Sasha, Tal, Wei, Yun
  family: >
    Abara, Abbott, Acheampong, Achterberg, Adeyemi, Aguilar, Akana, Akhtar, Almeida, Amari, Andersen, Antonov,
    Arslan, Asante, Avakian, Aziz, Baptiste, Barros, Batbayar, Bauer, Bekele, Benali, Berger, Bhatt, Bianchi,
    Blackwood, Boateng, Bondar, Bose, Brandt, Brennan, Bui, Cabrera, Calloway, Camara, Campos, Cardoso, Castillo,
    Celik, Chanda, Chaudhry, Cheng, Choi, Cohen, Conti, Costa, Cruz, Dahl, Dang, Darwish, Das, Delacroix, Demir,
    Desai, Diallo, Diop, Dlamini, Doyle, Dragan, Dubois, Duarte, Dvořák, Eklund, Engel, Espinoza, Eze, Fahmy,
    Falk, Farouk, Ferreira, Fischer, Flores, Fofana, Fontaine, Fujita, Gallo, Garrick, Gebre, Ghosh, Gill,
    Goldberg, Gomez, Grant, Gunawan, Gupta, Haddad, Hakimi, Halloran, Han, Hartono, Hashemi, Hayashi, Herrera,
    Hoang, Holm, Horvat, Huang, Hussain, Ibarra, Ikeda, Iqbal, Ismail, Ito, Ivanov, Iyer, Jansen, Jelinek,
    Joshi, Juarez, Kahale, Kang, Kaplan, Karimi, Kariuki, Kato, Keane, Keita, Khalil, Khan, Khumalo, Kim,
    Kovac, Kowalczyk, Kruger, Kumar, Lahti, Lam, Larsen, Laurent, Leota, Levy, Liang, Lim, Lindqvist, Lopez,
    Lowell, Lund, Macleod, Mahlangu, Malouf, Mamani, Mansour, Marino, Mbeki, Medina, Mehta, Mendoza, Mensah,
    Mercer, Molnar, Moreau, Mori, Moyo, Murphy, Mwangi, Nagy, Nair, Nakamura, Nasser, Navarro, Ndlovu, Ngata,
    Nguyen, Nieminen, Novak, Nowak, Obuya, Ochoa, Okafor, Okada, Oliveira, Omondi, Ortega, Osei, Otieno, Ozturk,
    Paoli, Pappas, Parata, Park, Patel, Pereira, Petrov, Pham, Popescu, Prasad, Pryce, Qureshi, Quispe, Rahman,
    Ramos, Rao, Reyes, Ricci, Rivera, Rojas, Rosen, Rossi, Saito, Salazar, Salim, Sandhu, Santos, Sarkis, Sato,
    Sesay, Shah, Shevchenko, Silva, Singh, Sokol, Soto, Stavros, Suleiman, Suzuki, Szabo, Takeda, Tamm, Tan,
    Tanaka, Teller, Tesfaye, Thorne, Torres, Toure, Tran, Tupou, Turei, Ueda, Usman, Valdez, Vance, Varga,
    Vasquez, Verma, Virtanen, Visser, Vogel, Volkov, Walsh, Wang, Weiss, Whitlock, Wijaya, Wong, Wren, Xu,
    Yamada, Yang, Yazzie, Yilmaz, Yoon, Zaman, Zapata, Zhang, Zhou, Zielinski, Zulu
